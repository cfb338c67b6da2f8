#pragma once

#include "search/Estimate.h"
#include "search/Program.h"
#include "search/Solution.h"
#include "timeline/Run.h"
#include "timeline/SearchResult.h"

/// A search that someone watches. Its picture, counters and frontier all read the one live solver.
class SearchRun final : public Run
{
public:
    /// Above this many cells, the route to the current cell is traced only when paused.
    static constexpr Cell liveRouteLimit = 1'000'000;

    /// What is known of a search before it is shown, from running it once unwatched.
    struct Plan
    {
        Maze maze;
        SolverChoice solver; ///< settled
        Solution solution;
        qint64 leastCost = 0;
        std::shared_ptr<const Estimate> estimate; ///< null for a solver that uses none

        /// Null where h cannot overestimate, or the maze is too large to show it.
        std::shared_ptr<const std::vector<qint32>> costsToGoal = {};

        Track track() const;
    };

    static QList<Plan> plan(const Maze &maze, const QList<SolverChoice> &solvers,
                            NeighbourOrder order, const Progress &progress);

    explicit SearchRun(Plan plan);

    Engine &engine() override { return *m_solver; }
    void refresh(Detail detail) override;
    MazePicture picture() const override;

    /// Null but for a user's program.
    const Trace *trace() const { return m_plan.solution.trace.get(); }
    /// Null until the program has been stopped at it.
    const Fault *fault() const;
    Steps length() const { return m_plan.solution.steps; }
    const Maze &maze() const { return m_plan.maze; }
    const SolverInfo &info() const { return *m_plan.solver.info; }
    const Solver &solver() const { return *m_solver; }
    const Recording &recording() const { return m_recording; }
    const SolverChoice &choice() const { return m_plan.solver; }
    /// For a solver without an estimate, h is 0.
    double h(Cell cell) const { return m_plan.estimate ? m_plan.estimate->h(cell) : 0; }
    double f(qint64 g, Cell cell) const
    {
        return m_plan.estimate ? m_plan.estimate->f(g, cell) : double(g);
    }
    std::optional<qint64> g(const FrontierEntry &entry) const
    {
        return entry.g && info().usesCost() ? entry.g : m_recording.distance(entry.found);
    }
    const std::vector<qint32> *costsToGoal() const { return m_plan.costsToGoal.get(); }
    /// The cell of the latest step, and the way to it. Only after a step.
    FrontierEntry taken() const;
    /// Nothing for the start.
    std::optional<Cell> parentOf(const FrontierEntry &entry) const;
    /// The first waiting cells in the order of taking, each once.
    std::vector<FrontierEntry> frontier(std::size_t most) const;
    /// A search that is under way has the state Searching, whether the timeline plays or not.
    SearchResult result() const;

private:
    Plan m_plan;
    Recording m_recording;
    std::unique_ptr<Solver> m_solver;
    std::shared_ptr<const Route> m_route;
    qint64 m_cost = 0;
};
