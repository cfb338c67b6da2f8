#pragma once

#include "model/Lessons.h"
#include "window/controllers/SaveController.h"

/// Starts searches, races and lessons.
class SolverController : public Controller
{
    Q_OBJECT

public:
    SolverController(const WindowParts &parts, SaveController &saver);

    const QList<SolverChoice> &racers() const { return m_racers; }
    /// One solver for Solve, or several for Race Again, to keep from then on.
    void search(const QList<SolverChoice> &solvers);
    /// Opens a maze with a search or race on it.
    void stage(const Recipe &recipe, const QList<SolverChoice> &solvers, NeighbourOrder order,
               const std::function<void()> &then = {});

private:
    void addLane();
    void changeLanes(const QList<SolverChoice> &solvers);
    void remember(const QList<SolverChoice> &solvers);
    void addSolvers();
    void addOrders();
    void addLessons();
    void openLesson(int index);

    SaveController &m_saver;
    SolverChoice m_solver;
    QList<SolverChoice> m_racers{allSolvers()[0], allSolvers()[1]};
    int m_lesson = -1;
};
