#pragma once

#include "generate/GeneratorCatalogue.h"
#include "search/SolverChoice.h"

#include <QStringList>

/// The parts of one step of a search with a frontier. A step is counted once it is whole.
enum class StepPart { Take, Test, Whole };

/// A search as a textbook would print it, with its settings.
struct Pseudocode
{
    QStringList lines;
    /// Which line each part of a step is. Only for a search with one frontier.
    int take = -1;
    int test = -1;
    int neighbours = -1;
    int add = -1;

    int lineOf(StepPart part) const { return std::array{take, test, add}[std::size_t(part)]; }
};

Pseudocode pseudocodeOf(const SolverChoice &solver);
/// For the other searches: the line that a step with that reason carries out.
int lineFor(const SolverInfo &solver, Solver::Reason reason);

struct GeneratorCode
{
    QStringList lines;
    int carving = -1; ///< the line of a step that makes a passage
    int otherwise = -1;
};

GeneratorCode pseudocodeOf(const GeneratorInfo &generator);
