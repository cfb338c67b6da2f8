#pragma once

#include "storage/Achievements.h"
#include "window/controllers/SaveController.h"

/// The ladder of levels, the daily maze, records, and what comes after a win.
class LevelController : public Controller
{
    Q_OBJECT

public:
    LevelController(const WindowParts &parts, SaveController &saver);

    void playNextLevel();

private:
    /// Tells the user if they could not be read.
    Achievements achievements() const;
    void play(const Recipe &recipe);
    void goOn();

    SaveController &m_saver;
};
