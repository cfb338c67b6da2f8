#include "formats/Weighing.h"

#include "core/DisjointSets.h"
#include "core/Error.h"
#include "formats/EndRules.h"
#include "search/Solution.h"

#include <QRegularExpression>

namespace {

/// docs/formats.md has these as a table, and ReadingPropertyTest shows what they are worth.
namespace Points {
constexpr double outerWall = 7;
constexpr double leakyOuterWall = 3;
constexpr double freeCorners = 4;
constexpr double freeLattice = 3;
constexpr double freeRim = -3;
constexpr double arbitraryEnds = -2;
constexpr double fewFreeCells = -4;
constexpr double endInWall = -2;
constexpr double cohesion = 6;
constexpr double inPieces = -4;
constexpr double joinedEnds = 3;

constexpr double clearLead = 2.5;
/// The wall that cuts a maze in two is a route in the opposite reading. So where either has no
/// route, the first must lead by more.
constexpr double wideLead = 6;
constexpr double strongCustom = 4;
/// Custom this strong stands even where the maze falls apart.
constexpr double decisiveCustom = 7;
} // namespace Points

/// Above this, searching costs as much as reading, and is left out where the rest is clear.
constexpr Cell quickToSearch = 1'000'000;
constexpr qsizetype mostOffered = 6;
/// So few cells can show anything by chance, so they need the larger lead too.
constexpr Cell tinyMaze = 60;
constexpr double inPieces = 0.15;

using Support = SettledEnds::Support;

struct Weighed
{
    const Candidate *candidate = nullptr;
    SettledEnds settled = {};
    std::optional<QString> failure = {};
    double points = 0;
    bool isSearched = false;
    double cohesion = 1;
    std::optional<qint64> moves = {};

    const Maze &maze() const { return settled.reading.maze; }
};

/// The share of the free cells that are in the largest region.
double cohesionOf(const Maze &maze, const Progress &progress)
{
    const Grid &grid = maze.grid();
    DisjointSets regions(grid.cellCount());
    std::int32_t largest = 1;
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        for (Cell cell = grid.cellAt(0, y); cell < grid.cellAt(0, y + 1); ++cell) {
            for (const Direction back : maze.exits(cell) - Direction::East - Direction::South) {
                if (regions.join(grid.neighbour(cell, back), cell))
                    largest = std::max(largest, regions.sizeOf(cell));
            }
        }
    }
    return double(largest) / maze.freeCells();
}

/// Whether every other cell of every other row is free, as a generator leaves a maze without a
/// border.
bool hasFreeLattice(const Maze &maze)
{
    const Grid &grid = maze.grid();
    bool isFree = grid.width() % 2 == 1 && grid.height() % 2 == 1;
    for (int y = 0; isFree && y < grid.height(); y += 2) {
        for (int x = 0; isFree && x < grid.width(); x += 2)
            isFree = !maze.isSolid(grid.cellAt(x, y));
    }
    return isFree;
}

double borderPointsOf(const Candidate &candidate)
{
    const Maze &maze = candidate.maze;
    if (candidate.border == Border::FreeRim)
        return candidate.custom < Points::strongCustom && maze.grid().cellCount() > tinyMaze
                   ? Points::freeRim
                   : 0;
    if (candidate.border == Border::Open) {
        const bool hasFreeCorners = !maze.isSolid(0) && !maze.isSolid(maze.grid().cellCount() - 1);
        return (hasFreeCorners ? Points::freeCorners : 0)
               + (hasFreeLattice(maze) ? Points::freeLattice : 0);
    }
    const bool hasStrayGap = candidate.gaps.size() == 1 && candidate.marked.isEmpty();
    return candidate.border == Border::Walled && !hasStrayGap ? Points::outerWall
                                                              : Points::leakyOuterWall;
}

/// The evidence that takes no search.
Weighed glanceAt(const Candidate &candidate, const ReadOptions &options)
{
    Weighed weighed{&candidate};
    weighed.failure = failureOf([&] { weighed.settled = settleEnds(candidate, options); });
    const Maze &maze = candidate.maze;
    weighed.points = candidate.custom + borderPointsOf(candidate);
    if (qint64(maze.freeCells()) * 7 < maze.grid().cellCount())
        weighed.points += Points::fewFreeCells;
    if (weighed.failure)
        weighed.points += Points::endInWall;
    else if (weighed.settled.support == Support::Nothing)
        weighed.points += Points::arbitraryEnds;
    return weighed;
}

void search(Weighed &weighed, const Progress &progress)
{
    weighed.isSearched = true;
    weighed.cohesion = cohesionOf(weighed.candidate->maze, progress.part(0, 0.5));
    weighed.points +=
        Points::cohesion * weighed.cohesion + (weighed.cohesion < inPieces ? Points::inPieces : 0);
    if (weighed.failure)
        return;
    if (const auto route =
            solve(weighed.maze(), allSolvers().front(), {}, progress.part(0.5, 1)).route)
        weighed.moves = route->length();
    // Ends that are joined round a free rim show nothing.
    const Support support = weighed.settled.support;
    if (weighed.moves > 0 && support != Support::Nothing
        && weighed.candidate->border != Border::FreeRim)
        weighed.points += Points::joinedEnds;
}

void rank(std::vector<Weighed> &all)
{
    std::stable_sort(all.begin(), all.end(),
                     [](const Weighed &a, const Weighed &b) { return a.points > b.points; });
}

/// Searches those that could still win or come close.
void searchContenders(std::vector<Weighed> &all, const Progress &progress)
{
    const bool isLarge = all.front().candidate->maze.grid().cellCount() > quickToSearch;
    if (isLarge && (all.size() == 1 || all[0].points - all[1].points >= Points::clearLead))
        return;
    double best = all.front().points;
    for (int done = 0; Weighed & each : all) {
        const auto count = double(all.size());
        if (each.candidate->maze.freeCells() > 0
            && each.points + Points::cohesion + Points::joinedEnds > best - Points::wideLead)
            search(each, progress.part(done / count, (done + 1) / count));
        best = std::max(best, each.points);
        ++done;
    }
    rank(all);
}

bool opensAWallOf(const Maze &maze, const Maze &other)
{
    return maze.grid() != other.grid()
           || !std::equal(
               maze.cellData().begin(), maze.cellData().end(), other.cellData().begin(),
               [](CellData own, CellData others) { return !own.isSolid() || others.isSolid(); });
}

bool isRival(const Weighed &best, const Weighed &other)
{
    if (!other.isSearched || other.failure)
        return false;
    if (other.settled.support == Support::Nothing && best.settled.support != Support::Nothing)
        return best.points - other.points < Points::clearLead;
    const bool isCustomary =
        best.candidate->custom - other.candidate->custom > Points::strongCustom;
    const bool isTiny = best.maze().grid().cellCount() <= tinyMaze;
    const bool isShaky =
        !best.moves
        || (!isCustomary && (isTiny || (!other.moves && opensAWallOf(best.maze(), other.maze()))));
    const bool isHopeless = isTiny && !isCustomary && !best.moves && other.moves;
    if (!isHopeless
        && best.points - other.points >= (isShaky ? Points::wideLead : Points::clearLead))
        return false;
    const Maze &one = best.maze();
    const Maze &another = other.maze();
    return best.moves != other.moves || one.grid() != another.grid()
           || one.start() != another.start() || one.goals() != another.goals()
           || one.hasTerrain() != another.hasTerrain();
}

void nameDoubt(Readings &readings, const std::vector<Weighed> &all, const ReadOptions &options)
{
    const Weighed &best = all.front();
    QStringList choices{best.candidate->options};
    for (const Weighed &other : std::span(all).subspan(1)) {
        if (isRival(best, other) && choices.size() < 4)
            choices.append(other.candidate->options);
    }
    const bool fallsApart =
        best.isSearched && !best.moves
        && (best.cohesion < 2 * inPieces || best.settled.support == Support::Nothing)
        && (best.candidate->custom < Points::decisiveCustom
            || (best.cohesion < inPieces / 3 && best.settled.support != Support::Marks));
    const bool areWallsOpen =
        options.walls.isEmpty() && !options.hasCosts && !best.candidate->options.isEmpty();
    if (areWallsOpen)
        readings.doubt =
            !best.candidate->wallsDoubt.isEmpty() ? best.candidate->wallsDoubt
            : choices.size() > 1 ? Text::tr("It is not clear which parts are the walls.")
            : fallsApart
                ? Text::tr("Read in the likeliest way, it falls apart into sealed regions.")
                : QString();
    if (!readings.doubt.isEmpty()) {
        for (const Weighed &other : all) {
            if (best.maze().hasTerrain() ? choices.size() < 2 && !other.failure && &other != &best
                                         : other.maze().hasTerrain())
                choices.append(other.candidate->options);
        }
        choices.removeDuplicates();
        readings.remedy =
            Text::tr("Settle it with %1.").arg(choices.join(u' ' + Text::tr("or") + u' '));
    } else if (!best.settled.doubt.isEmpty()) {
        readings.doubt = best.settled.doubt;
        readings.remedy = Text::tr("Give the ends with --start X,Y and --goal X,Y.");
    }
}

} // namespace

Readings weigh(const Candidates &candidates, const ReadOptions &options, const Progress &progress)
{
    std::vector<Weighed> all;
    for (const Candidate &candidate : candidates)
        all.push_back(glanceAt(candidate, options));
    rank(all);
    if (!all.front().candidate->options.isEmpty())
        searchContenders(all, progress);
    if (all.front().failure)
        throw Error(*all.front().failure);

    Readings readings;
    for (const Weighed &each : all) {
        const bool isNew =
            std::none_of(readings.ranked.cbegin(), readings.ranked.cend(),
                         [&](const Reading &listed) { return listed.maze == each.maze(); });
        if (!each.failure && isNew
            && (readings.ranked.size() < mostOffered - 1 || each.maze().hasTerrain()))
            readings.ranked.append(each.settled.reading);
    }
    nameDoubt(readings, all, options);
    return readings;
}

QString wallOption(const QString &value)
{
    static const QRegularExpression plain(QStringLiteral("^[A-Za-z0-9]+$"));
    const QString quote = plain.match(value).hasMatch() ? QString()
                          : value.contains(u'\'')       ? QStringLiteral("\"")
                                                        : QStringLiteral("'");
    return QLatin1String("--wall ") + quote + value + quote;
}
