#include "generate/Terrain.h"

#include "core/Geometry.h"
#include "core/Random.h"

#include <numeric>
#include <vector>

namespace {

/// Rolling hills: random heights on a coarse lattice, blended smoothly. All in whole numbers, so
/// that every platform gets the same.
class Hills
{
public:
    static constexpr int levels = 4096;

    Hills(QSize size, std::uint64_t seed)
        : m_key(Random(seed, Random::Stream::Terrain).next())
        , m_row(size.width())
    {
        constexpr int hillsAcross = 7;
        m_spacing = std::clamp(std::max(size.width(), size.height()) / hillsAcross, 4, 200);
        for (int i = 0; i < m_spacing; ++i) {
            const int t = i * one / m_spacing;
            m_blend.push_back(t * t * (3 * one - 2 * t) / (one * one));
        }
    }

    /// The heights of a row of cells, each below `levels`.
    const std::vector<int> &row(int y)
    {
        const auto column = [&](int i) {
            return blend(peak(i, y / m_spacing), peak(i, y / m_spacing + 1), y % m_spacing);
        };
        const int width = int(m_row.size());
        for (int i = 0, x = 0; x < width; ++i) {
            const int left = column(i);
            const int right = column(i + 1);
            for (int offset = 0; offset < m_spacing && x < width; ++offset)
                m_row[x++] = blend(left, right, offset);
        }
        return m_row;
    }

private:
    static constexpr int one = 256;

    int peak(int i, int j) const
    {
        return int(Random::mix(m_key + (std::uint64_t(j) << 32) + i) % levels);
    }
    int blend(int from, int to, int offset) const
    {
        return (from * (one - m_blend[offset]) + to * m_blend[offset]) / one;
    }

    std::uint64_t m_key;
    int m_spacing;
    std::vector<int> m_blend;
    std::vector<int> m_row;
};

/// Calls `visit(cell, height)` for each free cell of the surface, in their order.
template<typename Visit>
void forEachHeight(const Maze &maze, std::uint64_t seed, const Progress &progress, Visit visit)
{
    const Geometry geometry(maze.grid());
    const QSize frame = geometry.frame();
    Hills hills(frame, seed);
    // Where rows of cells are the rows of the hills, no map of them is needed.
    const bool isMapped = !maze.grid().isSquare() || maze.hasSolidCells();
    std::vector<std::uint16_t> map;
    for (Cell y = 0, cell = 0; y < frame.height(); ++y) {
        progress.report(y, frame.height());
        const std::vector<int> &row = hills.row(y);
        if (isMapped) {
            map.insert(map.end(), row.begin(), row.end());
            continue;
        }
        for (const int height : row)
            visit(cell++, height);
    }
    for (Cell cell = 0; isMapped && cell < maze.grid().surfaceCount(); ++cell) {
        const QPoint place = geometry.wholeCentreOf(cell);
        if (!maze.isSolid(cell))
            visit(cell, map[place.y() / Geometry::fineness * frame.width()
                            + place.x() / Geometry::fineness]);
    }
}

} // namespace

void addTerrain(Maze &maze, int percent, std::uint64_t seed, const Progress &progress)
{
    if (percent == 0)
        return;
    std::vector<qint64> quota(Hills::levels);
    forEachHeight(maze, seed, progress.part(0, 0.5),
                  [&](Cell /*cell*/, int height) { ++quota[height]; });
    const qint64 wanted =
        (std::accumulate(quota.begin(), quota.end(), qint64(0)) * percent + 50) / 100;
    if (wanted == 0)
        return;

    // The highest cells get terrain, in eight bands of equal area.
    std::vector<int> costs(Hills::levels);
    qint64 higher = 0;
    for (int height = Hills::levels - 1; height >= 0; --height) {
        quota[height] = std::min(quota[height], wanted - higher);
        costs[height] = CellData::highestCost - int(higher * (CellData::highestCost - 1) / wanted);
        higher += quota[height];
    }

    forEachHeight(maze, seed, progress.part(0.5, 1), [&](Cell cell, int height) {
        if (quota[height] > 0) {
            --quota[height];
            maze.setCost(cell, costs[height]);
        }
    });
}
