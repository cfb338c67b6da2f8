#include "model/FinishReporter.h"

#include "search/Solution.h"

void FinishReporter::forget()
{
    m_job.abandon();
    m_report.reset();
}

void FinishReporter::judge(const Maze &maze, const Game &game, NeighbourOrder order)
{
    const SearchResult player = game.player().result();
    FinishReport report{game.milliseconds(), game.player().moves(), game.wasHelped()};
    report.visited.append({player.name(), player.counters.visited});
    m_job.start(
        tr("Comparing with the searches"), Job::sizeFor(maze.grid().cellCount()),
        [report, maze, order](const Progress &progress) mutable {
            // Another window may have shown the route since this one opened the maze.
            const QString fingerprint = fingerprintOf(maze);
            report.wasHelped = report.wasHelped || wasRouteShown(fingerprint);
            report.records =
                enterRun(fingerprint, {report.milliseconds, report.moves}, report.wasHelped);
            for (const SolverChoice &solver : solversFromText(QStringLiteral("bfs,dfs,astar"))) {
                const auto done = double(report.visited.size() - 1);
                const Solution solution =
                    solve(maze, solver, order, progress.part(done / 3, (done + 1) / 3));
                report.visited.append({solver.shortName(), solution.counters.visited});
                if (solver.info->guarantee == SolverInfo::Guarantee::FewestMoves)
                    report.shortest = solution.route;
                if (solver.info->guarantee == SolverInfo::Guarantee::LeastCost)
                    report.leastCost = solution.cost;
            }
            return report;
        },
        [this](FinishReport judged) {
            m_report = std::move(judged);
            emit reported();
        });
}
