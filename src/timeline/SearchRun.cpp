#include "timeline/SearchRun.h"

#include "core/Limits.h"
#include "timeline/TraceReplay.h"

#include <QSet>
#include <QThreadPool>

Track SearchRun::Plan::track() const
{
    return {[plan = *this] { return std::make_unique<SearchRun>(plan); }, solution.steps};
}

QList<SearchRun::Plan> SearchRun::plan(const Maze &maze, const QList<SolverChoice> &solvers,
                                       NeighbourOrder order, const Progress &progress)
{
    requireMemory(qint64(maze.grid().cellCount()) * 3 * solvers.size());
    const Comparison comparison =
        compare(maze, solvers, order, progress,
                maze.grid().cellCount() > 100'000 ? QThreadPool::globalInstance() : nullptr);

    QList<Plan> plans;
    for (qsizetype i = 0; i < solvers.size(); ++i)
        plans.append({maze, solvers[i].settledIn(order), comparison.solutions[i],
                      comparison.leastCost,
                      solvers[i].info->usesDistance()
                          ? std::make_shared<const Estimate>(maze, solvers[i].settings)
                          : nullptr});
    std::shared_ptr<const std::vector<qint32>> costs;
    for (Plan &each : plans) {
        if (each.solver.settings.weight <= SolverSettings::wholeWeight
            || maze.grid().cellCount() > liveRouteLimit)
            continue;
        if (!costs)
            costs = std::make_shared<const std::vector<qint32>>(
                ::costsToGoal(maze, progress.part(1, 1)));
        each.costsToGoal = costs;
    }
    return plans;
}

SearchRun::SearchRun(Plan plan)
    : m_plan(std::move(plan))
    , m_recording(m_plan.maze, m_plan.solution.steps,
                  info().usesCost() ? Recording::Distance::Cost : Recording::Distance::Moves)
    , m_solver(trace()
                   ? std::make_unique<TraceReplay>(m_plan.maze, m_plan.solution.trace, m_recording)
                   : info().createWatched(m_plan.maze, m_plan.solver.settings, m_recording))
{
}

void SearchRun::refresh(Detail detail)
{
    m_route = nullptr;
    if (m_solver->isDone()) {
        m_route = m_plan.solution.route;
        m_cost = m_plan.solution.cost;
    } else if (detail == Detail::Still || maze().grid().cellCount() <= liveRouteLimit) {
        if (std::optional<Route> route = m_solver->route()) {
            m_route = std::make_shared<const Route>(std::move(*route));
            m_cost = m_route->cost(maze());
        }
    }
}

MazePicture SearchRun::picture() const
{
    MazePicture picture{maze(), m_recording.marks()};
    picture.newest = m_recording.newestAge();
    picture.route = m_route;
    if (m_solver->steps() > 0 && (!m_solver->isDone() || m_solver->outcome() == Outcome::GaveUp))
        picture.current = m_solver->current();
    if (const Fault *found = fault()) {
        picture.wrong = found->taken;
        picture.right = found->right;
    }
    return picture;
}

const Fault *SearchRun::fault() const
{
    return m_solver->outcome() == Outcome::Stopped ? &*trace()->fault : nullptr;
}

SearchResult SearchRun::result() const
{
    using State = SearchResult::State;
    SearchResult result{m_plan.solver, stateOf(m_solver->outcome()), m_solver->steps(),
                        m_solver->counters()};
    result.explored = double(result.counters.visited) / maze().freeCells();
    if (m_route) {
        result.moves = m_route->length();
        result.cost = m_cost;
    }
    if (result.state == State::Finished)
        result.aboveBest = m_cost - m_plan.leastCost;
    return result;
}

std::vector<FrontierEntry> SearchRun::frontier(std::size_t most) const
{
    // A cell that was found twice is listed where it will be taken first.
    std::vector<FrontierEntry> entries;
    QSet<Cell> listed;
    m_solver->listFrontier([&](const FrontierEntry &entry) {
        if (!listed.contains(entry.found.cell()))
            entries.push_back(entry);
        listed.insert(entry.found.cell());
        return entries.size() < most;
    });
    return entries;
}

FrontierEntry SearchRun::taken() const
{
    const Cell cell = m_solver->current();
    const std::optional<Recording::Figures> figures = m_recording.figures(cell);
    return figures ? FrontierEntry{CellWithParent(cell, figures->toParent()), figures->distance}
                   : FrontierEntry{CellWithParent(cell)};
}

std::optional<Cell> SearchRun::parentOf(const FrontierEntry &entry) const
{
    const DirectionSet back = entry.found.wayBack();
    return back.isEmpty() ? std::nullopt
                          : std::optional(maze().neighbour(entry.found.cell(), back.first()));
}
