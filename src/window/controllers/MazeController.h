#pragma once

#include "window/controllers/SaveController.h"

/// Makes new mazes, and shows the code of the open one.
class MazeController : public Controller
{
    Q_OBJECT

public:
    MazeController(const WindowParts &parts, SaveController &saver);

    /// The settings of the open maze, or of the last one that was generated.
    const Recipe &settings() const { return m_settings; }
    /// The maze to have at launch: the last settings with a new seed, unless they would take long.
    Recipe firstRecipe() const;

private:
    void askForRecipe();
    void askForEmptyGrid();
    void generate(const Recipe &recipe);
    void showCode();

    SaveController &m_saver;
    Recipe m_settings;
};
