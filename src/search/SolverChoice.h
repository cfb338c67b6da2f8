#pragma once

#include "search/SolverCatalogue.h"

/// The settings, in the order in which they are written.
enum class Setting { Goal, Mark, Limit, Heuristic, Weight, Ties, Order };

class Program;

/// A solver of the catalogue with its own settings, or a user's program.
struct SolverChoice
{
    SolverChoice(const SolverInfo &solver = allSolvers().front(), const SolverSettings &own = {})
        : info(&solver)
        , settings(own)
    {
    }

    /// Its `info` is that of the search which it claims to be.
    static SolverChoice of(const std::shared_ptr<const Program> &program);
    /// Throws Error, naming the choices, for an id or a setting that there is not.
    static SolverChoice fromText(const QString &text);
    /// As fromText() reads it. For a program it is the command, which fromText() never takes.
    QString text() const;
    /// Such as "DFS (WNES)" and "Depth-first search (WNES)".
    QString shortName() const;
    QString name() const;
    /// Such as "lowest g + 2h".
    QString method() const;
    /// Those that are not the defaults, but for the weight, such as "Euclidean, oldest first".
    QString settingsInWords() const;

    bool has(Setting setting) const;
    /// Another solver, with those of these settings that it has too.
    SolverChoice changedTo(const SolverInfo &other) const;
    /// Whether its route on this maze is sure to be a cheapest one.
    bool findsLeastCost(const Maze &maze) const;
    bool takesNewestOfEquals() const;
    /// About as many cells as a plain search would cover in the same time.
    qint64 workOn(qint64 cells) const;

    /// With the order filled in.
    SolverSettings settingsIn(NeighbourOrder common) const
    {
        SolverSettings whole = settings;
        whole.order = orderIn(common);
        return whole;
    }
    NeighbourOrder orderIn(NeighbourOrder common) const { return settings.order.value_or(common); }
    /// The same search with only the settings that are not the defaults, whatever is common.
    SolverChoice settledIn(NeighbourOrder common) const;

    friend bool operator==(const SolverChoice &, const SolverChoice &) = default;

    const SolverInfo *info;
    SolverSettings settings;
    std::shared_ptr<const Program> program;
};

/// The settings that give the counts which a course has published.
struct Preset
{
    QString name;
    SolverChoice solver;
};
QList<Preset> allPresets();

/// A weight from 0 to 100, in tenths. Throws Error.
int weightFromText(const QString &text);
QString weightText(int tenths);
/// Reads solvers that are separated by commas. Throws Error.
QList<SolverChoice> solversFromText(const QString &text);
/// Reads an order such as "NESW", in either case. Throws Error.
NeighbourOrder orderFromText(const QString &text);
/// Throws Error if one of the orders names the sides of another shape.
void requireOrdersSuit(const Grid &grid, NeighbourOrder common, const QList<SolverChoice> &solvers);
