#pragma once

#include "generate/Ends.h"
#include "generate/GeneratorCatalogue.h"
#include "generate/outlines/Outline.h"

#include <QThreadPool>

/// All that it takes to make a maze again, on any platform.
struct Recipe
{
    QSize size{35, 25};
    const GeneratorInfo *generator = &allGenerators().front();
    quint64 seed = 0;
    int loops = 0;   ///< the percentage of dead ends that are opened
    int terrain = 0; ///< the percentage of cells that cost more than 1
    Placement placement = Placement::Corners;
    std::optional<QPoint> start = {}; ///< overrules the placement
    QList<QPoint> goals = {};         ///< overrule the placement

    Shape shape = Shape::Square; ///< any but a weave
    int weave = 0;               ///< the percentage of possible crossings that are made, on squares
    std::optional<Outline> outline = {};
    /// A cell with all its walls, which is how a code gives a maze that has no route. Not on a
    /// weave.
    std::optional<QPoint> shut = {};

    /// A weave is squares with that percentage of crossings.
    void setShape(Shape wanted, int crossings = 70)
    {
        shape = wanted == Shape::Weave ? Shape::Square : wanted;
        weave = wanted == Shape::Weave ? crossings : 0;
    }

    /// These two are for a valid recipe. The second throws Error if the outline is too fine.
    Grid grid() const { return Grid(size, weave > 0 ? Shape::Weave : shape); }
    Region region() const;
    bool isRectangle() const { return shape == Shape::Square && !outline; }
    /// Throws Error if the recipe is past a limit.
    void validate() const;
    /// The same recipe with the ends that `maze` has now.
    Recipe withEndsOf(const Maze &maze) const;
    /// The same settings for another maze: ends that were put by hand do not carry over.
    Recipe withSeed(quint64 newSeed) const;

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

/// The default size, which for an outline has its proportions.
QSize usualSizeFor(Shape shape, const std::optional<Outline> &outline);

/// A seed that is short enough to read out.
quint64 randomSeed();

/// Throws Error. With a null pool, all work is done on the calling thread.
Maze generate(const Recipe &recipe, const Progress &progress = {},
              QThreadPool *pool = QThreadPool::globalInstance());
/// The same in a region of one piece, in place of the recipe's size, shape and outline.
Maze generateIn(const Region &region, const Recipe &recipe, const Progress &progress = {},
                QThreadPool *pool = QThreadPool::globalInstance());
