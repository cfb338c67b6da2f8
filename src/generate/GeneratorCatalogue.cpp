#include "generate/GeneratorCatalogue.h"

#include "core/Catalogue.h"
#include "core/Limits.h"
#include "generate/AldousBroder.h"
#include "generate/Backtracker.h"
#include "generate/BinaryTree.h"
#include "generate/Division.h"
#include "generate/Eller.h"
#include "generate/GrowingTree.h"
#include "generate/HuntAndKill.h"
#include "generate/Kruskal.h"
#include "generate/Prim.h"
#include "generate/Sidewinder.h"
#include "generate/TiledKruskal.h"
#include "generate/Wilson.h"
#include "generate/carving/CarvingRegion.h"

namespace {

template<typename Algorithm>
constexpr GeneratorInfo::Maker onRectangles{
    [](const Region &region, std::uint64_t seed) -> std::unique_ptr<Generator> {
        return std::make_unique<Algorithm>(region, seed);
    },
    true};

template<template<typename> class Algorithm>
constexpr GeneratorInfo::Maker anywhere{
    [](const Region &region, std::uint64_t seed) -> std::unique_ptr<Generator> {
        if (region.isRectangle())
            return std::make_unique<Algorithm<CarvingGrid>>(region, seed);
        return std::make_unique<Algorithm<CarvingRegion>>(region, seed);
    },
    false};

using Show = GeneratorInfo::Show;

constexpr bool walksAtRandom = true;
constexpr qint64 randomWalkLimit = qint64(4096) * 4096;

constexpr std::array<GeneratorInfo, 11> generators{{
    {"kruskal",
     QT_TRANSLATE_NOOP("Text", "Kruskal"),
     QT_TRANSLATE_NOOP("Text", "Takes the walls in random order and opens those that join two "
                               "separate sets. Many short dead ends."),
     Limits::cells,
     {2},
     Show::Sets,
     anywhere<Kruskal>,
     tiledKruskal},
    {"backtracker",
     QT_TRANSLATE_NOOP("Text", "Recursive backtracker"),
     QT_TRANSLATE_NOOP("Text", "Carves onward until it is stuck, then backs up. Long winding "
                               "corridors and few junctions."),
     Limits::cells,
     {2},
     Show::Stack,
     anywhere<Backtracker>},
    {"prim",
     QT_TRANSLATE_NOOP("Text", "Prim"),
     QT_TRANSLATE_NOOP(
         "Text",
         "Grows outward by joining a random frontier cell. Direct routes and the most dead ends."),
     Limits::cells,
     {1},
     Show::Frontier,
     anywhere<Prim>},
    {"wilson",
     QT_TRANSLATE_NOOP("Text", "Wilson"),
     QT_TRANSLATE_NOOP(
         "Text",
         "Adds random walks with their loops erased. Every possible maze is equally likely."),
     Limits::cells,
     {9, walksAtRandom},
     Show::Walk | Show::ErasedLoops,
     anywhere<Wilson>},
    {"aldous-broder",
     QT_TRANSLATE_NOOP("Text", "Aldous-Broder"),
     QT_TRANSLATE_NOOP("Text", "Wanders at random and carves into each new cell. Every maze is "
                               "equally likely, but the last cells take long."),
     randomWalkLimit,
     {120, walksAtRandom},
     Show::Nothing,
     anywhere<AldousBroder>},
    {"hunt-and-kill",
     QT_TRANSLATE_NOOP("Text", "Hunt-and-kill"),
     QT_TRANSLATE_NOOP(
         "Text",
         "Carves until it is stuck, then hunts row by row for a new start. Long corridors."),
     Limits::cells,
     {1},
     Show::Hunt,
     anywhere<HuntAndKill>},
    {"growing-tree",
     QT_TRANSLATE_NOOP("Text", "Growing tree"),
     QT_TRANSLATE_NOOP("Text", "Mostly extends the newest cell, sometimes a random one. Between "
                               "the backtracker and Prim."),
     Limits::cells,
     {2},
     Show::List,
     anywhere<GrowingTree>},
    {"eller",
     QT_TRANSLATE_NOOP("Text", "Eller"),
     QT_TRANSLATE_NOOP("Text",
                       "Builds row by row, and remembers only which cells of one row are joined."),
     Limits::cells,
     {1},
     Show::Sets,
     onRectangles<Eller>},
    {"division",
     QT_TRANSLATE_NOOP("Text", "Recursive division"),
     QT_TRANSLATE_NOOP("Text", "Cuts an open room in two with a wall that has one door, again and "
                               "again. Long straight walls."),
     Limits::cells,
     {1},
     Show::Room,
     onRectangles<Division>},
    {"binary-tree",
     QT_TRANSLATE_NOOP("Text", "Binary tree"),
     QT_TRANSLATE_NOOP("Text", "Opens each cell to the north or the west. A strong diagonal grain, "
                               "and easy to solve backward."),
     Limits::cells,
     {1},
     Show::Nothing,
     onRectangles<BinaryTree>},
    {"sidewinder",
     QT_TRANSLATE_NOOP("Text", "Sidewinder"),
     QT_TRANSLATE_NOOP(
         "Text",
         "Carves runs to the east and opens each once to the north. The top row is one corridor."),
     Limits::cells,
     {1},
     Show::Run,
     onRectangles<Sidewinder>},
}};

} // namespace

Steps GeneratorInfo::typicalSteps(QSize size) const
{
    // To cross a thin maze, a random walk needs the square of its length.
    const Steps length = std::max(size.width(), size.height());
    return std::max(Steps(size.width()) * size.height() * pace.stepsPerCell,
                    pace.isRandomWalk ? length * length : 0);
}

QString GeneratorInfo::name() const
{
    return Text::tr(untranslatedName);
}

QString GeneratorInfo::summary() const
{
    return Text::tr(untranslatedSummary);
}

std::span<const GeneratorInfo> allGenerators()
{
    return generators;
}

const GeneratorInfo &generatorById(const QString &id)
{
    return rowById(allGenerators(), id,
                   Text::tr("There is no generator “%1”. The generators are: %2."));
}
