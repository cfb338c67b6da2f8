#pragma once

#include "analysis/Distribution.h"
#include "analysis/Trials.h"

/// How one solver did under one condition.
struct SummaryRow
{
    int condition = 0;
    int solver = 0;
    /// Moves and cost are over the runs that found a route.
    std::array<Distribution, allMeasures.size()> measures = {};
    qint64 won = 0;  ///< reached a goal in fewer steps than every other solver
    qint64 tied = 0; ///< shared the fewest steps with another
    qint64 best = 0; ///< found a cheapest route
    qint64 failed = 0;

    const Distribution &operator[](Measure measure) const { return measures[std::size_t(measure)]; }
};

struct Summary
{
    qint64 trials = 0;
    QList<SummaryRow> rows; ///< by condition, then by solver
};

/// Of the trials that are completed when it is called.
Summary summarise(const Trials &trials, const Progress &progress = {});

/// The maze, among the first `count` trials, on which the steps of two solvers are furthest apart
/// as a ratio.
TrialId mostLopsided(const Trials &trials, qint64 count, int solverA, int solverB);

/// A summary as a table for one measure, the same on the screen and in the terminal.
class SummaryTable
{
public:
    enum Column {
        ConditionName,
        SolverName,
        Mean,
        Margin,
        Median,
        Deviation,
        Least,
        Most,
        Won,
        Tied,
        Best,
        Failed,
        ColumnCount
    };

    static QString titleOf(Column column);
    /// A number or a name, to sort by. Invalid where there is no figure.
    static QVariant valueOf(const Trials &trials, const SummaryRow &row, Measure measure,
                            Column column);
    static QString textOf(const QVariant &value, Column column, const QLocale &locale);
};
