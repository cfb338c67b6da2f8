#pragma once

#include "window/controllers/SaveController.h"

/// Starts searches and races.
class SolverController : public Controller
{
    Q_OBJECT

public:
    SolverController(const WindowParts &parts, SaveController &saver);

    const QList<SolverChoice> &racers() const { return m_racers; }
    /// One solver for Solve, or several for Race Again, to keep from then on.
    void search(const QList<SolverChoice> &solvers);
    /// Opens a stop's maze, and runs its solvers from the start.
    void stage(const Stop &stop);

private:
    void addLane();
    void changeLanes(const QList<SolverChoice> &solvers);
    void remember(const QList<SolverChoice> &solvers);
    void addSolvers();
    void addOrders();

    SaveController &m_saver;
    SolverChoice m_solver;
    QList<SolverChoice> m_racers{allSolvers()[0], allSolvers()[1]};
};
