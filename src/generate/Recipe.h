#pragma once

#include "generate/Ends.h"
#include "generate/GeneratorCatalogue.h"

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

    /// Throws Error if the recipe is past a limit.
    void validate() const;
    /// The same recipe with the ends that `maze` has now.
    Recipe withEndsOf(const Maze &maze) const;
    /// The same settings for another maze: ends that were put by hand do not carry over.
    Recipe withSeed(quint64 newSeed) const;

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

/// A seed that is short enough to read out.
quint64 randomSeed();

/// Throws Error. With a null pool, all work is done on the calling thread.
Maze generate(const Recipe &recipe, const Progress &progress = {},
              QThreadPool *pool = QThreadPool::globalInstance());
