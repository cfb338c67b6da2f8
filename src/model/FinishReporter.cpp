#include "model/FinishReporter.h"

#include "generate/MazeCode.h"
#include "play/Challenges.h"
#include "play/Levels.h"
#include "search/Solution.h"
#include "storage/Achievements.h"

namespace {

void enterStars(FinishReport &report)
{
    const QDate today = QDate::currentDate();
    const Achievements::Result result{report.stars, report.milliseconds, report.moves,
                                      report.day == today};
    const Achievements all = Achievements::update([&](Achievements &stored) {
        Achievements::Result &best =
            report.level ? stored.levels[*report.level] : stored.days[*report.day];
        best = best.bestWith(result);
    });
    report.streak = all.streakOn(today);
    report.records.problem = (report.records.problem + u' ' + all.problem).trimmed();
}

} // namespace

void FinishReporter::forget()
{
    m_job.abandon();
    m_report.reset();
}

void FinishReporter::judge(const Maze &maze, const std::optional<Recipe> &recipe, const Game &game,
                           NeighbourOrder order)
{
    const SearchResult player = game.player().result();
    FinishReport report{game.milliseconds(), game.player().moves(), game.wasHelped()};
    report.visited.append({player.name(), player.counters.visited});
    const QString code = recipe ? codeOf(*recipe) : QString();
    report.level = levelOfCode(code);
    report.day = recipe ? dateOfDaily(*recipe) : std::nullopt;
    const QString name =
        report.level || report.day || code.isEmpty() ? gameNameOf(maze.grid(), recipe) : code;
    m_job.start(
        tr("Comparing with the searches"), Job::sizeFor(maze.grid().cellCount()),
        [report, maze, order, name, hadFog = game.isFoggy()](const Progress &progress) mutable {
            // Another window may have shown the route since this one opened the maze.
            const QString fingerprint = fingerprintOf(maze);
            report.wasHelped = report.wasHelped || wasRouteShown(fingerprint);
            report.records =
                enterRun(fingerprint, {report.milliseconds, report.moves}, report.wasHelped, name);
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
            report.stars =
                starsFor(report.moves, report.shortest->length(), hadFog, report.wasHelped);
            if (report.level || report.day)
                enterStars(report);
            return report;
        },
        [this](FinishReport judged) {
            m_report = std::move(judged);
            emit reported();
        });
}
