#pragma once

#include "search/Observers.h"
#include "search/Program.h"

/// A user's program as an engine like any other. Its frontier is the one that its rule implies.
class TraceReplay final : public Solver
{
public:
    /// The recording must outlive the replay.
    TraceReplay(const Maze &maze, std::shared_ptr<const Trace> trace, Recording &recording);

    void advance(Steps count) override;
    Outcome outcome() const override { return isDone() ? m_trace->outcome : Outcome::Searching; }
    Counters counters() const override { return m_rule.counters(); }
    Cell current() const override { return m_current; }
    Reason reason() const override { return Reason::ProgramsChoice; }
    std::optional<Route> route() const override;
    void listFrontier(const EntryVisitor &visit) const override { m_rule.listWaiting(visit); }

private:
    void visit(Cell cell);

    Maze m_maze;
    std::shared_ptr<const Trace> m_trace;
    Recording &m_recording;
    SearchRule m_rule;
    Cell m_current;
    Steps m_next = 0;
};
