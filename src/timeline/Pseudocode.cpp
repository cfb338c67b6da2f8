#include "timeline/Pseudocode.h"

#include "core/Text.h"

namespace {

using SolverKind = SolverInfo::Kind;

/// The wording in which the searches with one frontier differ.
struct Wording
{
    QString begin, loop, take, neighbours, note, add;
};

Wording listWording(const SolverChoice &solver)
{
    if (solver.info->kind == SolverKind::BreadthFirst)
        return {Text::tr("put the start in the queue"),
                Text::tr("while the queue is not empty:"),
                Text::tr("take the cell that has waited longest"),
                Text::tr("for each neighbour not seen before:"),
                Text::tr("note that it was reached from this cell"),
                Text::tr("add it to the back of the queue")};
    Wording words{Text::tr("put the start on the stack"),
                  Text::tr("while the stack is not empty:"),
                  Text::tr("take the top cell"),
                  solver.settings.mark == When::Found
                      ? Text::tr("for each neighbour not seen before:")
                      : Text::tr("for each neighbour not yet visited:"),
                  Text::tr("note that it was reached from this cell"),
                  Text::tr("put it on top of the stack")};
    if (solver.settings.limit)
        words.note = Text::tr("skip it if it is over %1 moves deep")
                         .arg(Text::number(*solver.settings.limit));
    if (solver.info->worksInRounds()) {
        const bool boundsF = solver.info->usesBoth();
        words.begin = boundsF ? Text::tr("for each f in turn as the limit, from the start:")
                              : Text::tr("for limit = 0, 1, 2, …, from the start:");
        words.neighbours = Text::tr("for each neighbour with no better way known:");
        words.note = boundsF ? Text::tr("skip it if g + h is over the limit")
                             : Text::tr("skip it if it is deeper than the limit");
    }
    return words;
}

Wording priorityWording(const SolverChoice &solver)
{
    const int weight = solver.settings.weight;
    const QString rank =
        !solver.info->usesCost() ? QStringLiteral("h")
        : !solver.info->usesDistance()
            ? QStringLiteral("g")
            : QStringLiteral("f = g + %1h")
                  .arg(weight == SolverSettings::wholeWeight ? QString()
                                                             : Text::figure(weight / 10.0));
    const bool usesG = solver.info->usesCost();
    return {usesG ? Text::tr("put the start in the frontier, with g = 0")
                  : Text::tr("put the start in the frontier"),
            Text::tr("while the frontier is not empty:"),
            Text::tr("take the cell with the lowest %1").arg(rank),
            usesG ? Text::tr("for each neighbour that is new or cheaper:")
                  : Text::tr("for each neighbour not seen before:"),
            usesG ? Text::tr("set its g to this cell's g + its cost")
                  : Text::tr("note that it was reached from this cell"),
            Text::tr("add it to the frontier")};
}

QString textOfOtherSearch(SolverKind kind)
{
    switch (kind) {
    case SolverKind::Bidirectional:
        return Text::tr("put the start in one queue, the goal in another\n"
                        "by turns, for a whole layer of one queue:\n"
                        "    take the cell that has waited longest\n"
                        "    add its new neighbours to that queue\n"
                        "stop at the first cell that both have found");
    case SolverKind::WallFollower:
        return Text::tr("enter the start\n"
                        "go straight on until there is a wall\n"
                        "until the goal is reached:\n"
                        "    take the first open way of: right, ahead, left, back\n"
                        "    give up if this very move was made before");
    case SolverKind::Tremaux:
        return Text::tr("enter the start\n"
                        "until the goal is reached:\n"
                        "    if a new passage led to an old place: turn back\n"
                        "    else if a passage has no mark: mark and take it\n"
                        "    else: go back the way that first led here");
    default:
        return Text::tr("while there is a dead end:\n"
                        "    fill it in\n"
                        "search the open cells breadth-first");
    }
}

} // namespace

Pseudocode pseudocodeOf(const SolverChoice &solver)
{
    if (!solver.info->hasOneFrontier())
        return {textOfOtherSearch(solver.info->kind).split(u'\n')};
    const Wording words =
        solver.info->hasPriorityQueue() ? priorityWording(solver) : listWording(solver);
    const auto at = [](int depth, const QString &text) { return QString(3 * depth, u' ') + text; };
    Pseudocode code{{words.begin, words.loop, at(1, words.take),
                     at(1, Text::tr("if it is the goal: stop")), at(1, words.neighbours),
                     at(2, words.note), at(2, words.add)},
                    2,
                    3,
                    4,
                    6};
    if (solver.settings.goal == When::Found) {
        code.lines.removeAt(code.test);
        --code.neighbours;
        code.lines.insert(code.test = 5, at(2, Text::tr("if it is the goal: stop")));
    }
    for (qsizetype index = 1; solver.info->worksInRounds() && index < code.lines.size(); ++index)
        code.lines[index] = at(1, code.lines[index]);
    return code;
}

int lineFor(const SolverInfo &solver, Solver::Reason reason)
{
    using Reason = Solver::Reason;
    if (solver.kind == SolverKind::DeadEndFill)
        return reason == Reason::DeadEnd ? 1 : 2;
    switch (reason) {
    case Reason::Start:
        return 0;
    case Reason::SeekingWall:
        return 1;
    case Reason::TurnedBack:
        return 2;
    case Reason::Meeting:
    case Reason::Retreat:
        return 4;
    default:
        return 3;
    }
}

GeneratorCode pseudocodeOf(const GeneratorInfo &generator)
{
    struct Row
    {
        std::string_view id;
        int carving;
        int otherwise;
        const char *untranslatedText;
    };
    static constexpr std::array rows{
        Row{"kruskal", 4, 2,
            QT_TRANSLATE_NOOP("Text", "put each cell in a set of its own\n"
                                      "for each wall, in random order:\n"
                                      "    if its two cells are in one set: leave it\n"
                                      "    else:\n"
                                      "        open it, and join the two sets")},
        Row{"backtracker", 3, 4,
            QT_TRANSLATE_NOOP("Text", "put a random cell on the stack\n"
                                      "until all cells are in the maze:\n"
                                      "    if the top cell has a new neighbour:\n"
                                      "        open the wall to one, and put it on top\n"
                                      "    else: take the top cell off")},
        Row{"prim", 3, 2,
            QT_TRANSLATE_NOOP("Text", "start the maze with a random cell\n"
                                      "while the frontier is not empty:\n"
                                      "    take a random cell from the frontier\n"
                                      "    open a wall from it into the maze\n"
                                      "    add its new neighbours to the frontier")},
        Row{"wilson", 4, 2,
            QT_TRANSLATE_NOOP("Text", "start the maze with the middle cell\n"
                                      "for each cell outside the maze:\n"
                                      "    walk at random until the maze is reached\n"
                                      "    erasing each loop as it closes\n"
                                      "    open the walls along the walk")},
        Row{"aldous-broder", 4, 2,
            QT_TRANSLATE_NOOP("Text", "start at a random cell\n"
                                      "until all cells are in the maze:\n"
                                      "    move to a random neighbour\n"
                                      "    if it is new:\n"
                                      "        open the wall that was crossed")},
        Row{"hunt-and-kill", 3, 4,
            QT_TRANSLATE_NOOP("Text", "start at a random cell\n"
                                      "until all cells are in the maze:\n"
                                      "    if this cell has a new neighbour:\n"
                                      "        open the wall to one, and move there\n"
                                      "    else: hunt for a cell by the maze to join")},
        Row{"growing-tree", 4, 5,
            QT_TRANSLATE_NOOP("Text", "put a random cell in the list\n"
                                      "until all cells are in the maze:\n"
                                      "    choose the newest cell, or sometimes any\n"
                                      "    if it has a new neighbour:\n"
                                      "        open the wall to one, and add it\n"
                                      "    else: remove the cell from the list")},
        Row{"eller", 2, 1,
            QT_TRANSLATE_NOOP("Text", "for each row:\n"
                                      "    give each new cell a set of its own\n"
                                      "    at random, open walls between different sets\n"
                                      "    open at least one way down from each set\n"
                                      "in the last row, join all sets")},
        Row{"division", 3, 3,
            QT_TRANSLATE_NOOP("Text", "start with one open room\n"
                                      "while a room is more than a corridor:\n"
                                      "    cut it in two across its longer side\n"
                                      "    leave one door in the new wall")},
        Row{"binary-tree", 2, 0,
            QT_TRANSLATE_NOOP("Text", "for each cell, row by row:\n"
                                      "    toss a coin\n"
                                      "    open its north wall or its west wall")},
        Row{"sidewinder", 2, 1,
            QT_TRANSLATE_NOOP("Text", "for each cell, row by row:\n"
                                      "    add it to the run, and toss a coin\n"
                                      "    open its east wall, or else end the run:\n"
                                      "        open the north wall of one of its cells")},
    };
    for (const Row &row : rows) {
        if (row.id == generator.id)
            return {Text::tr(row.untranslatedText).split(u'\n'), row.carving, row.otherwise};
    }
    return {};
}
