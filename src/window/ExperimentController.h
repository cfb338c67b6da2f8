#pragma once

#include "window/MazeController.h"
#include "window/SolverController.h"

class ExperimentWindow;

/// Opens the experiment window with the current settings, and shows the races that it picks.
class ExperimentController : public Controller
{
    Q_OBJECT

public:
    ExperimentController(const WindowParts &parts, const MazeController &mazes,
                         SolverController &solvers);

private:
    ExperimentWindow &experimentWindow();

    SolverController &m_solvers;
    ExperimentWindow *m_window = nullptr;
};
