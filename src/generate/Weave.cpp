#include "generate/Weave.h"

#include "core/DisjointSets.h"
#include "core/Random.h"
#include "generate/Ends.h"
#include "search/Solution.h"

namespace {

/// Builds the maze anew from its passages, as Kruskal would: first the route, then the crossings,
/// then all other passages, each only where it closes no cycle.
class Weaver
{
public:
    explicit Weaver(const Maze &flat)
        : m_flat(flat)
        , m_grid(flat.grid())
        , m_maze(Grid(m_grid.size(), Shape::Weave))
        , m_sets(m_grid.cellCount())
    {
        for (Cell cell = 0; flat.hasSolidCells() && cell < m_grid.cellCount(); ++cell)
            m_maze.setCost(cell, flat.cost(cell));
    }

    const Maze &maze() const { return m_maze; }

    void restore(Cell cell, Direction side)
    {
        if (m_sets.join(cell, m_grid.neighbour(cell, side)))
            m_maze.setPassage(cell, side, true);
    }

    /// A straight passage with a free cell on each side, none of which is a crossing.
    bool hasRoomForCrossing(Cell cell) const
    {
        const DirectionSet along = m_flat.exits(cell);
        if (along.count() != 2 || !along.contains(opposite(along.first()))
            || m_grid.inward(m_grid.pointOf(cell)) != DirectionSet::all())
            return false;
        return std::all_of(allDirections.begin(), allDirections.end(), [&](Direction side) {
            const Cell next = m_grid.neighbour(cell, side);
            return !m_flat.isSolid(next) && m_maze.tunnelUnder(next).isEmpty();
        });
    }

    void crossIfNoCycle(Cell cell)
    {
        const DirectionSet along = m_flat.exits(cell);
        for (const Direction side : along)
            restore(cell, side);
        const Direction across = turned(along.first(), 1);
        if (m_maze.exits(cell) == along
            && m_sets.join(m_grid.neighbour(cell, across),
                           m_grid.neighbour(cell, opposite(across))))
            m_maze.setTunnel(cell, true);
    }

private:
    const Maze &m_flat;
    Grid m_grid;
    Maze m_maze;
    DisjointSets m_sets;
};

} // namespace

Maze woven(const Maze &flat, int percent, std::uint64_t seed, const Progress &progress)
{
    Maze between = flat;
    placeEnds(between, Placement::Corners, seed);
    const Solution solution = solve(between, allSolvers().front(), {}, progress.part(0, 0.2));
    Weaver weaver(flat);
    Cell at = between.start();
    for (const Direction move : solution.route->moves())
        weaver.restore(std::exchange(at, flat.neighbour(at, move)), move);

    Random random(seed, Random::Stream::Weave);
    const Cell count = flat.grid().cellCount();
    for (Cell cell = 0; cell < count; ++cell) {
        if (cell % 65536 == 0)
            progress.part(0.2, 1).report(cell, count);
        if (weaver.hasRoomForCrossing(cell) && int(random.below(100)) < percent)
            weaver.crossIfNoCycle(cell);
    }
    for (Cell cell = 0; cell < count; ++cell) {
        for (const Direction side :
             flat.exits(cell) & (DirectionSet(Direction::East) | Direction::South))
            weaver.restore(cell, side);
    }
    Maze maze = weaver.maze();
    maze.markPerfect();
    return maze;
}
