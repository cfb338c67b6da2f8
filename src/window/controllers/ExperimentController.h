#pragma once

#include "window/controllers/MazeController.h"
#include "window/controllers/SolverController.h"
#include "window/dialogs/ExperimentWindow.h"

/// Opens the experiment window with the current settings, and shows the races that it picks.
class ExperimentController : public Controller
{
    Q_OBJECT

public:
    ExperimentController(const WindowParts &parts, const MazeController &mazes,
                         SolverController &solvers);

    bool holdsLongUnsavedWork() const { return m_window && m_window->holdsLongUnsavedWork(); }
    bool isWriting() const { return m_window && m_window->isWriting(); }

private:
    ExperimentWindow &experimentWindow();

    SolverController &m_solvers;
    /// It has no parent, or it would stay on top of the races that it opens.
    std::unique_ptr<ExperimentWindow> m_window;
};
