#pragma once

#include "core/Engine.h"
#include "core/Route.h"
#include "search/CellWithParent.h"
#include "search/SolverSettings.h"

#include <functional>

/// Only a user's program is stopped, at its first mistake.
enum class Outcome { Searching, Found, NoRoute, GaveUp, Stopped };

struct Counters
{
    qint64 visited = 0;  ///< distinct cells expanded
    qint64 frontier = 0; ///< distinct cells found and not yet expanded
    qint64 peakFrontier = 0;

    friend bool operator==(const Counters &, const Counters &) = default;
};

struct FrontierEntry
{
    CellWithParent found;
    std::optional<qint64> g = {}; ///< where the frontier knows it
};

/// An engine that looks for a route from the start to any goal.
class Solver : public Engine
{
public:
    /// Why the current cell was next.
    enum class Reason {
        Start,
        Oldest,
        Newest,
        LowestPriority,
        OldestFromGoal,
        Meeting,
        SeekingWall,
        FollowingWall,
        NewPassage,
        TurnedBack,
        Retreat,
        DeadEnd,
        ProgramsChoice,
    };
    /// Returns false to stop the listing.
    using EntryVisitor = std::function<bool(const FrontierEntry &)>;

    virtual Outcome outcome() const = 0;
    virtual Counters counters() const = 0;
    /// The cell of the latest step. Only after a step.
    virtual Cell current() const = 0;
    virtual Reason reason() const = 0;
    /// What the moves or f may not exceed in this round, for a solver that has such a bound.
    virtual std::optional<double> bound() const { return std::nullopt; }
    /// The route from the start to the current cell, or to the goal that was found, where the
    /// solver knows one.
    virtual std::optional<Route> route() const = 0;
    /// Lists the frontier in the order of taking. A cell that was found twice may come twice, and
    /// it is its first entry that counts.
    virtual void listFrontier(const EntryVisitor & /*visit*/) const {}
};

/// The state that all solvers keep, but for the one that hands its work on to another.
class BasicSolver : public Solver
{
public:
    Outcome outcome() const final { return m_outcome; }
    Counters counters() const final { return m_counters; }
    Cell current() const final { return m_current; }

protected:
    void moveTo(Cell cell) { m_current = cell; }
    void countVisits(int count) { m_counters.visited += count; }
    void growFrontier(int change)
    {
        m_counters.frontier += change;
        m_counters.peakFrontier = std::max(m_counters.peakFrontier, m_counters.frontier);
    }
    void end(Outcome outcome)
    {
        m_outcome = outcome;
        stop();
    }

private:
    Counters m_counters;
    Outcome m_outcome = Outcome::Searching;
    Cell m_current = 0;
};
