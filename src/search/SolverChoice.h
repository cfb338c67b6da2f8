#pragma once

#include "search/SolverCatalogue.h"

/// What may follow a solver's id, as in dfs:order=WNES.
struct SolverSettings
{
    /// Without one, the solver takes the order that is common to its race.
    std::optional<NeighbourOrder> order = {};

    friend bool operator==(const SolverSettings &, const SolverSettings &) = default;
};

/// A solver of the catalogue with its own settings.
struct SolverChoice
{
    SolverChoice(const SolverInfo &solver = allSolvers().front(), const SolverSettings &own = {})
        : info(&solver)
        , settings(own)
    {
    }

    /// Throws Error, naming the choices, for an id or a setting that there is not.
    static SolverChoice fromText(const QString &text);
    /// As fromText() reads it.
    QString text() const;
    /// Such as "DFS (WNES)" and "Depth-first search (WNES)".
    QString shortName() const;
    QString name() const;

    NeighbourOrder orderIn(NeighbourOrder common) const { return settings.order.value_or(common); }
    /// The same search with only the settings that are not the defaults, whatever is common.
    SolverChoice settledIn(NeighbourOrder common) const;

    friend bool operator==(const SolverChoice &, const SolverChoice &) = default;

    const SolverInfo *info;
    SolverSettings settings;
};

/// Reads solvers that are separated by commas. Throws Error.
QList<SolverChoice> solversFromText(const QString &text);
/// Reads an order such as "NESW", in either case. Throws Error.
NeighbourOrder orderFromText(const QString &text);
/// Throws Error if one of the orders names the sides of another shape.
void requireOrdersSuit(const Grid &grid, NeighbourOrder common, const QList<SolverChoice> &solvers);
