#include "timeline/SearchResult.h"

#include "core/Text.h"

namespace {

/// Steps are cells for all but the solvers that walk.
QString effortOf(const SearchResult &result, bool inCells)
{
    return inCells ? Text::tr("%Ln cell(s)", nullptr, int(result.steps))
                   : Text::tr("%Ln step(s)", nullptr, int(result.steps));
}

QString routeOf(const SearchResult &result, bool hasTerrain)
{
    const QString moves = Text::tr("%Ln move(s)", nullptr, int(result.moves.value_or(0)));
    return hasTerrain ? Text::tr("%1 at cost %2").arg(moves, Text::number(result.cost.value_or(0)))
                      : moves;
}

QString endOf(const SearchResult &result, bool hasTerrain)
{
    using State = SearchResult::State;
    const QString effort = effortOf(result, result.steps == result.counters.visited);
    if (result.state == State::GaveUp)
        return Text::tr("%1 went round in a circle and gave up after %2.")
            .arg(result.name(), effort);
    if (result.state == State::NoRoute)
        return Text::tr("%1 found that there is no route, after %2.").arg(result.name(), effort);
    return Text::tr("%1 reached the goal after %2; the route is %3.")
        .arg(result.name(), effort, routeOf(result, hasTerrain));
}

} // namespace

QString SearchResult::name() const
{
    return solver ? solver->shortName() : Text::tr("You");
}

QString SearchResult::stateText() const
{
    switch (state) {
    case State::NotRun:
        return Text::tr("Not run");
    case State::Ready:
        return Text::tr("Ready");
    case State::Searching:
        return Text::tr("Searching");
    case State::Paused:
        return Text::tr("Paused");
    case State::Walking:
        return Text::tr("Walking");
    case State::Finished:
        return Text::tr("Finished");
    case State::NoRoute:
        return Text::tr("No route");
    case State::GaveUp:
        return Text::tr("Gave up");
    }
    return {};
}

QString verdictOn(const QList<SearchResult> &results, bool hasTerrain)
{
    using State = SearchResult::State;
    if (results.isEmpty()
        || !std::all_of(results.begin(), results.end(), std::mem_fn(&SearchResult::hasEnded)))
        return {};
    if (results.size() == 1)
        return endOf(results.first(), hasTerrain);

    const auto rank = [](const SearchResult &result) {
        return std::pair(result.state != State::Finished, result.steps);
    };
    const bool firstLeads = rank(results.first()) <= rank(results.last());
    const SearchResult &winner = firstLeads ? results.first() : results.last();
    const SearchResult &other = firstLeads ? results.last() : results.first();
    if (other.state != State::Finished)
        return endOf(winner, hasTerrain) + u' ' + endOf(other, hasTerrain);

    const bool inCells =
        winner.steps == winner.counters.visited && other.steps == other.counters.visited;
    const QString routes = winner.moves == other.moves && winner.cost == other.cost
                               ? Text::tr("both routes are %1").arg(routeOf(winner, hasTerrain))
                               : Text::tr("the route of %1 is %2, that of %3 is %4")
                                     .arg(winner.name(), routeOf(winner, hasTerrain), other.name(),
                                          routeOf(other, hasTerrain));
    if (winner.steps == other.steps)
        return Text::tr("A tie: both reached the goal after %1; %2.")
            .arg(effortOf(winner, inCells), routes);
    if (winner.cost > other.cost) {
        return Text::
            tr("%1 wins the race, after %2 against %3, but %4 has the better route: %5 against %6.")
                .arg(winner.name(), effortOf(winner, inCells), Text::number(other.steps),
                     other.name(), routeOf(other, hasTerrain), routeOf(winner, hasTerrain));
    }
    return Text::tr("%1 wins: it reached the goal after %2, %3 after %4; %5.")
        .arg(winner.name(), effortOf(winner, inCells), other.name(), Text::number(other.steps),
             routes);
}
