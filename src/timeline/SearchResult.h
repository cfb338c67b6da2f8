#pragma once

#include "search/SolverChoice.h"

/// The counters of one search, or of the player, at one moment.
struct SearchResult
{
    enum class State {
        NotRun,
        Ready,
        Searching,
        Paused,
        Walking,
        Finished,
        NoRoute,
        GaveUp,
        Stopped
    };

    std::optional<SolverChoice> solver = {}; ///< settled; nothing for the player
    State state = State::NotRun;
    Steps steps = 0;
    Counters counters = {};
    double explored = 0; ///< the share of the free cells that were visited
    /// Of the route to the current cell, where that is known.
    std::optional<qint64> moves = {};
    std::optional<qint64> cost = {};
    /// How much more the finished route costs than the cheapest.
    std::optional<qint64> aboveBest = {};

    bool hasEnded() const { return state >= State::Finished; }
    /// Such as "DFS", or "DFS (WNES)" where the order is not the default.
    QString name() const;
    QString stateText() const;
    /// The state and the main counters, in a line.
    QString summary() const;
};

SearchResult::State stateOf(Outcome outcome);
