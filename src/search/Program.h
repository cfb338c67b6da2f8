#pragma once

#include "core/Progress.h"
#include "core/Route.h"
#include "search/SearchRule.h"

/// The first thing that a user's program did wrong.
struct Fault
{
    QString kind; ///< an id such as "wrong-order"; docs/programs.md lists them
    QString message;
    Steps step = 0;
    /// The cell that it took at that step, and one that it could have taken.
    std::optional<Cell> taken = {};
    std::optional<Cell> right = {};
    QString hint = {}; ///< at what the cause may be
    bool isHintOfRule =
        false; ///< the hint names another rule that the program follows, and no cell

    QString text() const { return hint.isEmpty() ? message : message + u' ' + hint; }
};

/// One run of a user's program, checked. Going back in time is running again, which a process
/// cannot afford, so a race replays this.
struct Trace
{
    std::vector<Cell> visits;       ///< before the fault
    SearchRule::Demand demand = {}; ///< which they meet
    Outcome outcome = Outcome::Stopped;
    std::shared_ptr<const Route> route; ///< only where it is right
    std::optional<Fault> fault;
    Counters counters;

    QByteArray output;               ///< its own lines, without those of the protocol
    std::vector<quint32> outputEnds; ///< where those of step 0, 1, 2… end
    QByteArray errors;               ///< the end of its standard error

    /// A wrong visit takes a step, and so does a run without any.
    Steps steps() const
    {
        return std::max<Steps>(1, Steps(visits.size()) + int(fault && fault->taken));
    }
    qint64 repeats() const { return qint64(visits.size()) - counters.visited; }
    /// The first few lines that it printed at a step. The last step has its standard error too.
    QStringList printedAt(Steps step) const;
};

/// A solver outside Mazerace.
class Program
{
public:
    Program() = default;
    virtual ~Program() = default;
    Q_DISABLE_COPY_MOVE(Program)

    /// Short, such as "astar.py".
    virtual QString name() const = 0;
    virtual QString command() const = 0;
    /// The search that it claims to be, or null for any.
    virtual const SolverInfo *claim() const = 0;
    /// Runs it once, on any thread. What goes wrong in the program is the trace's fault, not an
    /// Error.
    virtual Trace run(const Maze &maze, NeighbourOrder order, const Progress &progress) const = 0;
};
