#include "timeline/TraceReplay.h"

TraceReplay::TraceReplay(const Maze &maze, std::shared_ptr<const Trace> trace, Recording &recording)
    : m_maze(maze)
    , m_trace(std::move(trace))
    , m_recording(recording)
    , m_rule(maze, m_trace->demand)
    , m_current(maze.start())
{
    // Cells that tie are listed as the program is going to take them.
    auto turns = std::make_shared<std::vector<qint32>>(maze.grid().cellCount(),
                                                       std::numeric_limits<qint32>::max());
    for (auto turn = qint32(m_trace->visits.size()); turn-- > 0;)
        (*turns)[m_trace->visits[turn]] = turn;
    m_rule.breakTiesBy(turns);
    m_recording.found(maze.start());
}

void TraceReplay::advance(Steps count)
{
    repeat(count, [this] {
        // A wrong visit is shown, and not made.
        if (m_next < Steps(m_trace->visits.size()))
            visit(m_trace->visits[m_next]);
        if (++m_next == m_trace->steps())
            stop();
    });
}

void TraceReplay::visit(Cell cell)
{
    m_current = cell;
    if (m_rule.standingOf(cell) == SearchRule::Standing::Visited)
        return m_recording.repeated(cell);
    for (const Direction side : m_maze.exits(cell)) {
        if (const Cell next = m_maze.neighbour(cell, side);
            m_rule.standingOf(next) == SearchRule::Standing::NotFound)
            m_recording.found(next);
    }
    m_recording.visited(m_rule.entryOf(cell).found);
    m_rule.visit(cell);
}

std::optional<Route> TraceReplay::route() const
{
    if (steps() == 0)
        return std::nullopt;
    std::vector<Direction> moves;
    for (Cell cell = m_current; cell != m_maze.start();) {
        const Direction back = m_rule.entryOf(cell).found.wayBack().first();
        moves.push_back(m_maze.grid().wayBack(cell, back));
        cell = m_maze.neighbour(cell, back);
    }
    std::reverse(moves.begin(), moves.end());
    return Route(m_maze, m_maze.start(), std::move(moves));
}
