#pragma once

#include "core/Geometry.h"
#include "core/Mark.h"
#include "core/Route.h"
#include "core/ZeroedArray.h"

#include <functional>
#include <memory>

struct StepNotes;

/// A gap in the outer wall, as a printed puzzle has at its ends.
struct Opening
{
    Cell cell;
    Direction side;
};

/// A maze, and all that is drawn over it. Screen, files and paper are painted from this.
struct MazePicture
{
    enum class Shading {
        Age,  ///< age marks run from early to `newest`
        Heat, ///< age marks are distances
        Fog,  ///< cells without a mark are hidden

    };

    Maze maze;
    std::span<const Mark> marks = {}; ///< one a cell, or none. They are borrowed: see detached()
    Shading shading = Shading::Age;
    Mark newest = Mark::LastAge;
    std::shared_ptr<const Route> route = {};
    std::shared_ptr<const Route> trail = {}; ///< the player's
    std::shared_ptr<const Route> path = {};  ///< in Play, the trail without what was retraced
    std::optional<Cell> current = {};
    std::optional<Cell> player = {};
    QList<Opening> openings = {}; ///< an end that has one gets no marker

    bool showsEnds = true;

    /// A number to write in a cell, of at most `figureDigits` digits.
    std::function<std::optional<qint64>(Cell)> figure = {};
    int figureDigits = 1;
    /// The way to a cell's parent, to draw as an arrow.
    std::function<DirectionSet(Cell)> arrow = {};

    /// Whether a cell's weighted h is more than the true cost from it.
    std::function<bool(Cell)> overestimates = {};
    /// A cell that was taken wrongly, and one that would have been right.
    std::optional<Cell> wrong = {};
    std::optional<Cell> right = {};
    std::shared_ptr<const StepNotes> notes = {}; ///< only in the step view

    Mark markAt(Cell cell) const { return marks.empty() ? Mark::None : marks[cell]; }
    bool isHidden(Cell cell) const { return shading == Shading::Fog && marks[cell] == Mark::None; }

    Geometry geometry() const { return Geometry(maze.grid()); }
    /// The side of a cell that is a gap in the outer wall, if any.
    DirectionSet openingsOf(Cell cell) const;

    /// A copy that borrows nothing, for a worker. Marks, figures and arrows are kept only around
    /// `area` of the frame.
    /// The marks are not copied if there is a `keeper` that holds them as they are.
    MazePicture detached(const QRect &area, std::shared_ptr<const void> keeper = {}) const;

    std::shared_ptr<const void> marksKeeper = {};
};

/// Calls `visit(cell)` for the cells of the surface in and round an area of the frame.
template<typename Visit>
void forCellsIn(const Geometry &geometry, const QRectF &area, Visit visit)
{
    for (const Geometry::Range range : geometry.cellsIn(area)) {
        for (Cell cell = range.first; cell < range.end; ++cell)
            visit(cell);
    }
}
