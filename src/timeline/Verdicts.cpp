#include "timeline/Verdicts.h"

#include "core/Text.h"

namespace {

/// Steps are cells for all but the solvers that walk.
QString effortOf(const SearchResult &result)
{
    return result.steps == result.counters.visited
               ? Text::tr("%Ln cell(s)", nullptr, int(result.steps))
               : Text::tr("%Ln step(s)", nullptr, int(result.steps));
}

QString routeOf(const SearchResult &result, bool hasTerrain)
{
    const QString moves = Text::tr("%Ln move(s)", nullptr, int(result.moves.value_or(0)));
    return hasTerrain ? Text::tr("%1 at cost %2").arg(moves, Text::number(result.cost.value_or(0)))
                      : moves;
}

bool haveAllEnded(const QList<SearchResult> &results)
{
    return std::all_of(results.begin(), results.end(), std::mem_fn(&SearchResult::hasEnded));
}

} // namespace

QString endOf(const SearchResult &result, bool hasTerrain)
{
    using State = SearchResult::State;
    const QString effort = effortOf(result);
    if (result.state == State::GaveUp && result.solver->settings.limit)
        return Text::tr("%1 found no goal within its limit, after %2.").arg(result.name(), effort);
    if (result.state == State::GaveUp)
        return Text::tr("%1 went round in a circle and gave up after %2.")
            .arg(result.name(), effort);
    if (result.state == State::Stopped)
        return Text::tr("%1 was stopped at its first mistake.").arg(result.name());
    if (result.state == State::NoRoute)
        return Text::tr("%1 found that there is no route, after %2.").arg(result.name(), effort);
    return Text::tr("%1 reached the goal after %2; the route is %3.")
        .arg(result.name(), effort, routeOf(result, hasTerrain));
}

QString measureOf(Contest contest)
{
    return QStringList{Text::tr("Work"), Text::tr("Route"), Text::tr("Memory")}.at(int(contest));
}

QString prizeOf(Contest contest)
{
    return QStringList{Text::tr("Least work"), Text::tr("Best route"), Text::tr("Least memory")}.at(
        int(contest));
}

std::optional<qint64> scoreOf(const SearchResult &result, Contest contest)
{
    if (contest == Contest::Route)
        return result.state == SearchResult::State::Finished ? result.cost : std::nullopt;
    return contest == Contest::Work ? result.steps : result.counters.peakFrontier;
}

QString scoreTextOf(const SearchResult &result, Contest contest, bool hasTerrain)
{
    const std::optional<qint64> score = scoreOf(result, contest);
    if (!score)
        return QStringLiteral("–");
    if (contest == Contest::Work)
        return effortOf(result);
    if (contest == Contest::Memory)
        return Text::tr("%1 waiting").arg(Text::number(*score));
    return hasTerrain ? Text::tr("cost %1").arg(Text::number(*score)) : routeOf(result, false);
}

QList<Verdict> verdictsOn(const QList<SearchResult> &results, bool hasTerrain)
{
    QList<int> finishers;
    for (int lane = 0; lane < results.size(); ++lane) {
        if (results[lane].state == SearchResult::State::Finished)
            finishers.append(lane);
    }
    if (finishers.size() < 2 || !haveAllEnded(results))
        return {};

    QList<Verdict> verdicts;
    for (const Contest contest : allContests) {
        const auto isBetter = [&](int a, int b) {
            return scoreOf(results[a], contest) < scoreOf(results[b], contest);
        };
        const int best = *std::min_element(finishers.cbegin(), finishers.cend(), isBetter);
        QList<int> winners = finishers;
        winners.removeIf([&](int lane) { return isBetter(best, lane); });
        if (winners == finishers)
            winners.clear();
        QStringList names;
        for (const int lane : std::as_const(winners))
            names.append(results[lane].name());
        verdicts.append({contest, winners,
                         names.isEmpty() ? Text::tr("a tie") : names.join(QLatin1String(", ")),
                         scoreTextOf(results[best], contest, hasTerrain)});
    }
    return verdicts;
}

QString outcomeOf(const QList<SearchResult> &results, bool hasTerrain)
{
    if (!haveAllEnded(results))
        return {};
    QStringList sentences;
    for (const Verdict &verdict : verdictsOn(results, hasTerrain))
        sentences.append(QStringLiteral("%1: %2, %3.")
                             .arg(prizeOf(verdict.contest), verdict.names, verdict.score));
    if (sentences.isEmpty()) {
        for (const SearchResult &result : results)
            sentences.append(endOf(result, hasTerrain));
    }
    return sentences.join(u' ');
}

QString standingOf(const QList<SearchResult> &results, bool hasTerrain, Steps step, Steps length)
{
    const QString where = Text::tr("Step %1 of %2").arg(Text::number(step), Text::number(length));
    const QString outcome = outcomeOf(results, hasTerrain);
    return outcome.isEmpty() ? where : where + QStringLiteral("  ·  ") + outcome;
}
