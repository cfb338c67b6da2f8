#pragma once

#include "timeline/SearchResult.h"

/// What a race of searches is judged by. In each, the lowest figure is the best.
enum class Contest {
    Work,   ///< steps
    Route,  ///< its cost
    Memory, ///< the peak of the frontier
};
inline constexpr std::array allContests{Contest::Work, Contest::Route, Contest::Memory};

/// A sentence on how a search has ended.
QString endOf(const SearchResult &result, bool hasTerrain);

/// Such as "Work" and "Least work".
QString measureOf(Contest contest);
QString prizeOf(Contest contest);
/// A route counts only once it has reached a goal.
std::optional<qint64> scoreOf(const SearchResult &result, Contest contest);
/// Such as "146 cells".
QString scoreTextOf(const SearchResult &result, Contest contest, bool hasTerrain);

struct Verdict
{
    Contest contest;
    QList<int> winners; ///< lanes; none if all that found a route are level
    QString names;
    QString score;
};

/// One for each contest, among the searches that found a route. None until all have ended, or where
/// fewer than two found one.
QList<Verdict> verdictsOn(const QList<SearchResult> &results, bool hasTerrain);
/// Such as "Step 8 of 17", and the outcome once there is one: the headline of a slide.
QString standingOf(const QList<SearchResult> &results, bool hasTerrain, Steps step, Steps length);
/// The verdicts in words, or else how each search ended. Empty until all have.
QString outcomeOf(const QList<SearchResult> &results, bool hasTerrain);
