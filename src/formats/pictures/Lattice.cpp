#include "formats/pictures/Lattice.h"

#include <cmath>

namespace {

/// How many times something was seen at each position, in half pixels.
using Sightings = std::map<int, qint64>;

/// The fewest cells between `first` and `last` that put nearly all sightings on a line.
std::optional<Lattice> fitLattice(const Sightings &sightings, double first, double last,
                                  int thickness, double smallestPitch, double strayShare)
{
    qint64 total = 0;
    for (const auto &sighting : sightings)
        total += sighting.second;
    for (int cells = 1; (last - first) / cells >= smallestPitch; ++cells) {
        const Lattice lattice{first, (last - first) / cells, cells, thickness};
        const double tolerance = std::min(1.1 + thickness * 0.15, lattice.pitch / 5);
        qint64 strays = 0;
        for (auto sighting = sightings.begin();
             sighting != sightings.end() && double(strays) <= strayShare * double(total);
             ++sighting)
            strays +=
                std::abs(std::remainder(sighting->first / 2.0 - first, lattice.pitch)) > tolerance
                    ? sighting->second
                    : 0;
        if (double(strays) <= strayShare * double(total))
            return lattice;
    }
    return std::nullopt;
}

} // namespace

Runs::Runs(const WallBitmap &bitmap, const QRect &area, Qt::Orientation along)
    : m_start(along == Qt::Horizontal ? area.left() : area.top())
    , m_length(along == Qt::Horizontal ? area.width() : area.height())
{
    // About a million pixels tell as much as all. The steps are uneven, so as not to fall in with
    // the grid.
    const int across = along == Qt::Horizontal ? area.height() : area.width();
    const int lines = std::min(across, std::max(60, 1'000'000 / m_length));
    for (int index = 0; index < lines; ++index) {
        const int line =
            lines == across ? index : int(std::fmod(index * 0.6180339887, 1.0) * across);
        const auto isWall = [&](int i) {
            return along == Qt::Horizontal ? bitmap.isWall(m_start + i, area.top() + line)
                                           : bitmap.isWall(area.left() + line, m_start + i);
        };
        for (int begin = 0, end = 0; begin < m_length; begin = end) {
            while (end < m_length && isWall(end) == isWall(begin))
                ++end;
            (isWall(begin) ? m_walls : m_floors).push_back({m_start + begin, end - begin});
        }
    }
}

bool Runs::areSingleBlocks(double pixels) const
{
    const auto areOftenWithin = [pixels](const std::vector<Run> &runs, double blocks) {
        return !runs.empty()
               && std::count_if(
                      runs.begin(), runs.end(),
                      [&](const Run &run) { return run.length < (blocks + 0.4) * pixels; })
                          * 6
                      >= std::ssize(runs);
    };
    return areOftenWithin(m_walls, 1) && areOftenWithin(m_floors, 2);
}

std::optional<Lattice> Runs::wallLattice(double strayShare) const
{
    std::map<int, qint64> lengths;
    for (const Run &run : m_walls)
        ++lengths[run.length];
    if (lengths.empty())
        return std::nullopt;
    const int thickness =
        std::max_element(lengths.begin(), lengths.end(), [](const auto &a, const auto &b) {
            return a.second < b.second;
        })->first;

    // The outer wall may be thicker than the rest: what counts is its inner face.
    Sightings middles;
    std::array<std::map<int, qint64>, 2> outer;
    for (const Run &run : m_walls) {
        if (run.start <= m_start + 1)
            ++outer[0][run.start + run.length];
        if (run.start + run.length >= m_start + m_length - 1)
            ++outer[1][run.start];
        if (run.length <= thickness * 3 / 2 + 1 && run.start > m_start + 1
            && run.start + run.length < m_start + m_length - 1)
            ++middles[2 * run.start + run.length];
    }
    const auto face = [&](int side) {
        return std::max_element(outer[side].begin(), outer[side].end(),
                                [](const auto &a, const auto &b) { return a.second < b.second; })
            ->first;
    };
    const double smallestPitch = thickness + 1.9;
    if (auto plain =
            fitLattice(middles, m_start + thickness / 2.0, m_start + m_length - thickness / 2.0,
                       thickness, smallestPitch, strayShare);
        plain && plain->pitch >= thickness + 3)
        return plain;
    if (outer[0].empty() || outer[1].empty())
        return std::nullopt;
    return fitLattice(middles, face(0) - thickness / 2.0, face(1) + thickness / 2.0, thickness,
                      smallestPitch, strayShare);
}

std::optional<Lattice> Runs::blockLattice() const
{
    Sightings edges;
    for (const Run &run : m_walls) {
        ++edges[2 * run.start];
        ++edges[2 * (run.start + run.length)];
    }
    return fitLattice(edges, m_start, m_start + m_length, 0, 2, fewStrays);
}
