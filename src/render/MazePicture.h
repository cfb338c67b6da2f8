#pragma once

#include "core/Mark.h"
#include "core/Route.h"
#include "core/ZeroedArray.h"

#include <functional>
#include <memory>

/// A gap in the outer wall, as a printed puzzle has at its ends.
struct Opening
{
    QPoint cell;
    Direction side;
};

/// A maze, and all that is drawn over it. Screen, files and paper are painted from this.
struct MazePicture
{
    enum class Shading {
        Age,    ///< age marks run from early to `newest`
        Heat,   ///< age marks are distances
        Fog,    ///< cells without a mark are hidden
        Masked, ///< only the latest visits show, and no wall: a rival's pane
    };

    Maze maze;
    std::span<const Mark> marks = {}; ///< one a cell, or none. They are borrowed: see detached()
    Shading shading = Shading::Age;
    Mark newest = Mark::LastAge;
    std::shared_ptr<const Route> route = {};
    std::shared_ptr<const Route> trail = {}; ///< the player's
    std::optional<QPoint> current = {};
    std::optional<QPoint> player = {};
    QList<Opening> openings = {}; ///< an end that has one gets no marker
    bool showsEnds = true;

    /// A number to write in a cell, of at most `figureDigits` digits.
    std::function<std::optional<qint64>(Cell)> figure = {};
    int figureDigits = 1;
    /// The way to a cell's parent, to draw as an arrow.
    std::function<DirectionSet(Cell)> arrow = {};

    Mark markAt(Cell cell) const { return marks.empty() ? Mark::None : marks[cell]; }
    bool isHidden(Cell cell) const
    {
        return shading == Shading::Masked || (shading == Shading::Fog && marks[cell] == Mark::None);
    }

    /// A copy that borrows nothing, for a worker. Marks, figures and arrows are kept only around
    /// `area`.
    /// The marks are not copied if there is a `keeper` that holds them as they are.
    MazePicture detached(const QRect &area, std::shared_ptr<const void> keeper = {}) const;

    std::shared_ptr<const void> marksKeeper = {};
};
