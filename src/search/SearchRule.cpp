#include "search/SearchRule.h"

#include "core/Text.h"

std::optional<SearchRule::Demand> SearchRule::demandOf(const SolverChoice &solver)
{
    using Kind = SolverInfo::Kind;
    switch (solver.info->kind) {
    case Kind::BreadthFirst:
        return Demand::FewestMoves;
    case Kind::DepthFirst:
        if (solver.settings.limit)
            return std::nullopt;
        return solver.settings.mark == When::Taken ? Demand::LatestAdding
                                                   : Demand::LatestFirstAdding;
    case Kind::AStar:
        return Demand::LeastF;
    case Kind::UniformCost:
        return Demand::LeastG;
    case Kind::Greedy:
        return Demand::LeastH;
    default:
        return std::nullopt;
    }
}

SearchRule::SearchRule(const Maze &maze, Demand demand, const SolverSettings &settings)
    : m_maze(maze)
    , m_demand(demand)
    , m_estimate(maze, settings)
    , m_notes(maze.grid().cellCount())
{
    m_notes[maze.start()].state = State::Waiting;
    m_waiting.add({keyOf(maze.start()), 0, maze.start()});
}

SearchRule::Standing SearchRule::standingOf(Cell cell) const
{
    if (m_notes[cell].state != State::Waiting)
        return m_notes[cell].state == State::Visited ? Standing::Visited : Standing::NotFound;
    return keyOf(cell) <= m_waiting.first().key ? Standing::Allowed : Standing::Outranked;
}

std::optional<Cell> SearchRule::best() const
{
    return m_waiting.isEmpty() ? std::nullopt : std::optional(m_waiting.first().cell);
}

QString SearchRule::rankOf(Cell cell) const
{
    if (ordersByTime())
        return Text::tr("added at step %1").arg(Text::number(m_notes[cell].addedAt));
    if (m_demand == Demand::FewestMoves)
        return Text::tr("%Ln move(s)", nullptr, m_notes[cell].g);
    const char letter = m_demand == Demand::LeastF ? 'f' : m_demand == Demand::LeastH ? 'h' : 'g';
    return QStringLiteral("%1 = %2").arg(QString(QLatin1Char(letter)), Text::figure(keyOf(cell)));
}

void SearchRule::listWaiting(const Solver::EntryVisitor &visit) const
{
    m_waiting.forEach([&](const Ranked &entry) {
        return m_notes[entry.cell].state == State::Visited || visit(entryOf(entry.cell));
    });
}

void SearchRule::visit(Cell cell)
{
    ++m_counters.visited;
    --m_counters.frontier;
    m_notes[cell].state = State::Visited;
    for (const Direction side : m_maze.exits(cell)) {
        const Cell next = m_maze.neighbour(cell, side);
        Notes &notes = m_notes[next];
        if (notes.state == State::Visited)
            continue;
        const bool isNew = std::exchange(notes.state, State::Waiting) == State::NotFound;
        m_counters.frontier += int(isNew);
        const qint32 g =
            m_notes[cell].g + (m_demand == Demand::FewestMoves ? 1 : m_maze.cost(next));
        const bool isBetter = m_demand == Demand::LatestAdding || (!ordersByTime() && g < notes.g);
        if (!isNew && !isBetter)
            continue;
        notes = {g, qint32(m_counters.visited), State::Waiting, m_maze.grid().wayBack(cell, side),
                 !isNew};
        m_waiting.add({keyOf(next), m_turns ? (*m_turns)[next] : 0, next});
    }
    m_counters.peakFrontier = std::max(m_counters.peakFrontier, m_counters.frontier);
    while (!m_waiting.isEmpty() && m_notes[m_waiting.first().cell].state == State::Visited)
        m_waiting.take();
}

double SearchRule::keyOf(Cell cell) const
{
    switch (m_demand) {
    case Demand::Nothing:
        break;
    case Demand::FewestMoves:
    case Demand::LeastG:
        return m_notes[cell].g;
    case Demand::LatestAdding:
    case Demand::LatestFirstAdding:
        return -m_notes[cell].addedAt;
    case Demand::LeastF:
        return m_estimate.f(m_notes[cell].g, cell);
    case Demand::LeastH:
        return m_estimate.h(cell);
    }
    return 0;
}
