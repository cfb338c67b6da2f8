#pragma once

#include "generate/Generator.h"

#include <QString>

#include <memory>

class QThreadPool;

/// One row of the catalogue that dialogs, the command line, experiments and tests are made from.
struct GeneratorInfo
{
    /// What a generator's animation shows besides its head, for the legend.
    enum Show : unsigned {
        Nothing = 0,
        Sets = 1,
        Frontier = 2,
        ErasedLoops = 4,
        Stack = 8,
        Walk = 16,
        List = 32,
        Hunt = 64,
        Room = 128,
        Run = 256
    };

    /// How many steps it typically takes.
    struct Pace
    {
        int stepsPerCell = 1;
        bool isRandomWalk = false;
    };

    const char *id; ///< its first two letters stand for it in a maze code
    const char *untranslatedName;
    const char *untranslatedSummary;
    qint64 cellLimit;
    Pace pace;
    unsigned shows;
    struct Maker
    {
        std::unique_ptr<Generator> (*create)(const Region &, std::uint64_t seed);
        bool needsRectangle;
    } maker;
    /// A quicker way to the same maze on a rectangle of squares that nobody watches, or null.
    Maze (*shortcut)(const Grid &, std::uint64_t seed, const Progress &, QThreadPool *) = nullptr;

    std::unique_ptr<Generator> create(const Region &region, std::uint64_t seed) const
    {
        return maker.create(region, seed);
    }
    /// A guess, for progress bars and for whether a run needs a worker.
    Steps typicalSteps(QSize size) const;
    QString name() const;
    QString summary() const;
};

/// The default comes first.
std::span<const GeneratorInfo> allGenerators();
/// Throws Error, naming the choices, if there is no such generator.
const GeneratorInfo &generatorById(const QString &id);
