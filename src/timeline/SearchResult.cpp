#include "timeline/SearchResult.h"

#include "core/Text.h"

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
    case State::Stopped:
        return Text::tr("Stopped");
    }
    return {};
}

QString SearchResult::summary() const
{
    const auto figure = [](std::optional<qint64> value) {
        return value ? Text::number(*value) : QStringLiteral("–");
    };
    return Text::tr("%1  ·  Visited %2  ·  Frontier %3  ·  Moves %4  ·  Cost %5")
        .arg(stateText(), figure(counters.visited), figure(counters.frontier), figure(moves),
             figure(cost));
}

SearchResult::State stateOf(Outcome outcome)
{
    using State = SearchResult::State;
    return std::array{State::Searching, State::Finished, State::NoRoute, State::GaveUp,
                      State::Stopped}[std::size_t(outcome)];
}
