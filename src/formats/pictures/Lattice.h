#pragma once

#include "formats/pictures/WallBitmap.h"

#include <map>

/// Evenly spaced lines along one axis of a picture.
struct Lattice
{
    double first = 0; ///< the middle of the first line
    double pitch = 1;
    int cells = 1;
    int thickness = 0;

    double line(int index) const { return first + index * pitch; }
    /// The first pixel of a line.
    int lineStart(int index) const { return qRound(line(index) - thickness / 2.0); }
    int cellAt(double position) const
    {
        return std::clamp(int((position - first) / pitch), 0, cells - 1);
    }
};

/// The runs of wall and of floor that lie along one axis of a part of a picture.
class Runs
{
public:
    /// The share of runs that noise and marks may put off the grid.
    static constexpr double fewStrays = 0.025;

    Runs(const WallBitmap &bitmap, const QRect &area, Qt::Orientation along);

    /// Whether walls are one block of so many pixels thick, and corridors one or two wide.
    bool areSingleBlocks(double pixels) const;
    /// The coarsest grid on whose lines the thin walls lie.
    std::optional<Lattice> wallLattice(double strayShare) const;
    /// The coarsest grid on whose lines all runs begin and end: an enlarged picture of blocks.
    std::optional<Lattice> blockLattice() const;

private:
    struct Run
    {
        int start;
        int length;
    };

    int m_start;
    int m_length;
    std::vector<Run> m_walls;
    std::vector<Run> m_floors;
};
