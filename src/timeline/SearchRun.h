#pragma once

#include "search/GoalDistance.h"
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
        std::shared_ptr<const GoalDistance> goalDistance;

        Track track() const;
    };

    static QList<Plan> plan(const Maze &maze, const QList<SolverChoice> &solvers,
                            NeighbourOrder order, const Progress &progress);

    explicit SearchRun(Plan plan);

    Engine &engine() override { return *m_solver; }
    void refresh(Detail detail) override;
    MazePicture picture() const override;

    const Maze &maze() const { return m_plan.maze; }
    const SolverInfo &info() const { return *m_plan.solver.info; }
    const Solver &solver() const { return *m_solver; }
    const Recording &recording() const { return m_recording; }
    int h(Cell cell) const { return m_plan.goalDistance->from(cell); }
    /// A search that is under way has the state Searching, whether the timeline plays or not.
    SearchResult result() const;

private:
    Plan m_plan;
    Recording m_recording;
    std::unique_ptr<Solver> m_solver;
    std::shared_ptr<const Route> m_route;
    qint64 m_cost = 0;
};
