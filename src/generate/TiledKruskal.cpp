// With distinct weights there is one lightest spanning tree, so any method finds Kruskal's.
// Borůvka's needs no sorting: the lightest wall round any group of cells belongs to the tree. That
// is a local fact, so nearly all of the tree can be found inside tiles that fit the cache. A group
// whose lightest wall leaves its tile waits, and the few that remain are joined at the end.

#include "generate/TiledKruskal.h"

#include "core/Parallel.h"
#include "generate/carving/WallWeights.h"

#include <limits>
#include <vector>

namespace {

using Weight = WallWeights::Weight;
using Group = std::uint32_t;

constexpr int tileSide = 128;

struct Link
{
    Weight weight;
    Group a;
    Group b;
};

/// A group's choice: a weight above, the group behind that wall below. The lightest is the least.
using Choice = std::uint64_t;

constexpr Choice choiceOf(Weight weight, Group other)
{
    return Choice(weight) << 32 | other;
}

/// Groups of cells that are joined already, and the walls between them.
class Contraction
{
public:
    Contraction(Group groups, std::vector<Link> links)
        : m_links(std::move(links))
        , m_exits(groups, noExit)
    {
    }

    Group groupCount() const { return Group(m_exits.size()); }
    const std::vector<Link> &links() const { return m_links; }

    /// Notes a wall from a group to the outside. followed() tells later which group has it then.
    void addExit(Group group, Weight weight)
    {
        m_exits[group] = std::min(m_exits[group], Choice(weight) << 32);
        m_followed.push_back(group);
    }
    const std::vector<Group> &followed() const { return m_followed; }

    /// One round: every group opens its lightest wall, unless that leads outside.
    /// Returns false when none could.
    template<typename Open>
    bool round(Open open)
    {
        const Group before = groupCount();
        choose();
        hook();
        for (std::size_t i = 0; i < m_openedCount; ++i)
            open(m_opened[i]);
        rename();
        return groupCount() < before;
    }

private:
    static constexpr Choice noExit = std::numeric_limits<Choice>::max() << 32;

    void choose()
    {
        // A group that chooses its exit points at itself, and so waits.
        m_choices.resize(groupCount());
        for (Group group = 0; group < groupCount(); ++group)
            m_choices[group] = m_exits[group] == noExit ? ~Choice(0) : m_exits[group] | group;
        for (const Link &link : m_links) {
            m_choices[link.a] = std::min(m_choices[link.a], choiceOf(link.weight, link.b));
            m_choices[link.b] = std::min(m_choices[link.b], choiceOf(link.weight, link.a));
        }
    }

    /// Hangs each group on the one it chose. Of two that chose each other, the lower is the root.
    void hook()
    {
        const Group count = groupCount();
        m_parents.resize(count);
        m_names.resize(count);
        m_opened.resize(count);
        std::size_t opened = 0;
        Group roots = 0;
        for (Group group = 0; group < count; ++group) {
            const Group other = std::min(Group(m_choices[group]), count - 1);
            const bool isRoot =
                (int(Group(m_choices[other]) == group) & int(group < other)) | int(other == group);
            m_parents[group] = isRoot ? group : other;
            m_names[group] = roots;
            m_opened[opened] = Weight(m_choices[group] >> 32);
            roots += Group(isRoot);
            opened += std::size_t(!isRoot);
        }
        m_openedCount = opened;
    }

    /// Makes each tree of hooked groups one group, and drops the walls inside it.
    void rename()
    {
        const Group count = groupCount();
        m_choices.assign(count - m_openedCount, noExit);
        for (Group group = 0; group < count; ++group) {
            // Most trees are shallow: four blind hops are cheaper than a mispredicted loop.
            Group root = m_parents[m_parents[m_parents[m_parents[group]]]];
            while (m_parents[root] != root)
                root = m_parents[root];
            m_parents[group] = root;
            m_names[group] = m_names[root];
            m_choices[m_names[root]] = std::min(m_choices[m_names[root]], m_exits[group]);
        }
        std::swap(m_exits, m_choices);

        std::size_t kept = 0;
        for (const Link link : m_links) {
            const Link renamed{link.weight, m_names[link.a], m_names[link.b]};
            m_links[kept] = renamed;
            kept += std::size_t(renamed.a != renamed.b);
        }
        m_links.resize(kept);
        for (Group &group : m_followed)
            group = m_names[group];
    }

    std::vector<Link> m_links;
    std::vector<Choice> m_exits; ///< each group's lightest wall to the outside
    std::vector<Group> m_followed;
    std::vector<Choice> m_choices;
    std::vector<Group> m_parents;
    std::vector<Group> m_names;
    std::vector<Weight> m_opened;
    std::size_t m_openedCount = 0;
};

/// What is left of a tile when all its groups wait.
struct Remainder
{
    Group groups = 0;
    Group firstGroup = 0; ///< in the numbering of the whole maze
    std::vector<Link> links;
    std::array<std::vector<Group>, 4> rim; ///< the group of each cell along each inner side
};

/// Of several walls between the same two groups only the lightest can matter. A small table
/// catches nearly all such twins; one that it misses does no harm.
std::vector<Link> withoutTwins(const std::vector<Link> &links)
{
    constexpr int tableBits = 12;
    std::vector<std::uint32_t> table(1U << tableBits);
    std::vector<Link> kept;
    for (const Link link : links) {
        const Link ordered{link.weight, std::min(link.a, link.b), std::max(link.a, link.b)};
        std::uint32_t &slot =
            table[(ordered.a << 16 | ordered.b) * 0x9E3779B1U >> (32 - tableBits)];
        if (slot != 0 && kept[slot - 1].a == ordered.a && kept[slot - 1].b == ordered.b) {
            kept[slot - 1].weight = std::min(kept[slot - 1].weight, link.weight);
        } else {
            kept.push_back(ordered);
            slot = std::uint32_t(kept.size());
        }
    }
    kept.shrink_to_fit();
    return kept;
}

class TiledBuild
{
public:
    TiledBuild(const Grid &grid, std::uint64_t seed)
        : m_grid(grid)
        , m_tiles((grid.width() + tileSide - 1) / tileSide,
                  (grid.height() + tileSide - 1) / tileSide)
        , m_weights(seed)
        , m_cellData(walledCells(grid))
        , m_cells(m_cellData.data())
        , m_remainders(m_tiles.cellCount())
    {
    }

    Maze build(const Progress &progress, QThreadPool *pool)
    {
        forEachInParallel(pool, m_tiles.cellCount(), progress.part(0, 0.9),
                          [this](qint64 tile) { contractTile(Cell(tile)); });
        Contraction whole = joinRemainders();
        for (int round = 1; whole.groupCount() > 1; ++round) {
            progress.part(0.9, 1).report(round - 1, round);
            whole.round([this](Weight weight) { open(weight); });
        }
        return {m_grid, std::move(m_cellData), Maze::Topology::Perfect};
    }

private:
    QRect areaOf(Cell tile) const
    {
        return QRect(m_tiles.pointOf(tile) * tileSide, QSize(tileSide, tileSide)) & m_grid.rect();
    }

    /// The `index`th cell along one side of an area.
    static QPoint rimPoint(const QRect &area, Direction side, int index)
    {
        if (side == Direction::North || side == Direction::South)
            return {area.left() + index, side == Direction::North ? area.top() : area.bottom()};
        return {side == Direction::West ? area.left() : area.right(), area.top() + index};
    }

    Weight weightAt(QPoint point, Direction side) const
    {
        const bool isOwn = side == Direction::East || side == Direction::South;
        return m_weights.of(isOwn ? Wall{m_grid.cellAt(point), side}
                                  : Wall{m_grid.cellAt(point + stepOf(side)), opposite(side)});
    }

    void open(Weight weight)
    {
        const Wall wall = m_weights.wallOf(weight);
        CellData &here = m_cells[wall.cell];
        CellData &there = m_cells[m_grid.neighbour(wall.cell, wall.side)];
        here = CellData(here.exits() | wall.side);
        there = CellData(there.exits() | opposite(wall.side));
    }

    std::vector<Link> linksInside(const QRect &area) const
    {
        const int width = area.width();
        std::vector<Link> links(std::size_t(2 * width * area.height() - width - area.height()));
        Link *out = links.data();
        for (const Direction side : {Direction::East, Direction::South}) {
            const QPoint step = stepOf(side);
            const Group across = step.x() + step.y() * width;
            for (int y = 0; y < area.height() - step.y(); ++y) {
                const Cell first = m_grid.cellAt(area.left(), area.top() + y);
                for (int x = 0; x < width - step.x(); ++x) {
                    const Group group = y * width + x;
                    *out++ = {m_weights.of({first + x, side}), group, group + across};
                }
            }
        }
        return links;
    }

    /// Writes only to the tile's own cells, so tiles can run at the same time.
    void contractTile(Cell tile)
    {
        const QRect area = areaOf(tile);
        Remainder &remainder = m_remainders[tile];
        Contraction contraction(area.width() * area.height(), linksInside(area));
        for (const Direction side : m_tiles.inward(m_tiles.pointOf(tile))) {
            const int length = stepOf(side).x() == 0 ? area.width() : area.height();
            remainder.rim[indexOf(side)].resize(length);
            for (int i = 0; i < length; ++i) {
                const QPoint point = rimPoint(area, side, i);
                contraction.addExit((point.y() - area.top()) * area.width() + point.x()
                                        - area.left(),
                                    weightAt(point, side));
            }
        }
        while (contraction.round([this](Weight weight) { open(weight); })) {
        }

        remainder.groups = contraction.groupCount();
        if (!contraction.links().empty())
            remainder.links = withoutTwins(contraction.links());
        auto followed = contraction.followed().begin();
        for (std::vector<Group> &side : remainder.rim) {
            for (Group &group : side)
                group = *followed++;
        }
    }

    Contraction joinRemainders()
    {
        Group groups = 0;
        std::size_t linkCount = 0;
        for (Remainder &remainder : m_remainders) {
            remainder.firstGroup = std::exchange(groups, groups + remainder.groups);
            linkCount += remainder.links.size() + 2 * std::size_t(tileSide);
        }
        std::vector<Link> links;
        links.reserve(linkCount);
        for (Cell tile = 0; tile < m_tiles.cellCount(); ++tile) {
            const Remainder own = std::move(m_remainders[tile]);
            for (const Link link : own.links)
                links.push_back({link.weight, own.firstGroup + link.a, own.firstGroup + link.b});
            for (const Direction side : {Direction::East, Direction::South}) {
                const std::vector<Group> &rim = own.rim[indexOf(side)];
                for (int i = 0; i < int(rim.size()); ++i) {
                    const Remainder &other = m_remainders[m_tiles.neighbour(tile, side)];
                    links.push_back({weightAt(rimPoint(areaOf(tile), side, i), side),
                                     own.firstGroup + rim[i],
                                     other.firstGroup + other.rim[indexOf(opposite(side))][i]});
                }
            }
        }
        return {groups, std::move(links)};
    }

    Grid m_grid;
    Grid m_tiles;
    WallWeights m_weights;
    QList<CellData> m_cellData;
    CellData *m_cells;
    std::vector<Remainder> m_remainders;
};

} // namespace

Maze tiledKruskal(const Grid &grid, std::uint64_t seed, const Progress &progress, QThreadPool *pool)
{
    return TiledBuild(grid, seed).build(progress, pool);
}
