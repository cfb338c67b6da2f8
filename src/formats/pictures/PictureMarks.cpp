#include "formats/pictures/PictureMarks.h"

#include "core/Text.h"

void takeMarksAsEnds(QList<PictureMark> marks, Candidate &candidate)
{
    if (marks.isEmpty())
        return;
    std::stable_sort(marks.begin(), marks.end(),
                     [](const PictureMark &a, const PictureMark &b) { return a.kind < b.kind; });
    // Beside one green and one red mark, other colours are treasure or the like.
    const auto isOfKind = [&](qsizetype index, MarkKind kind) {
        return index < marks.size() && marks[index].kind == kind;
    };
    if (isOfKind(0, MarkKind::Green) && isOfKind(1, MarkKind::Red) && !isOfKind(2, MarkKind::Red)
        && !isOfKind(2, MarkKind::Blue))
        marks.resize(2);
    const auto isOwnGoal = [](const PictureMark &mark) { return mark.kind == MarkKind::Square; };
    FoundEnds &ends = candidate.marked;
    ends.basis = Text::tr("by the marks in the picture");
    // Alone, red is the goal.
    if (!isOwnGoal(marks.first()) && !(marks.size() == 1 && marks.first().kind == MarkKind::Red))
        ends.start = marks.first().cell;
    const QList<PictureMark> goals = marks.mid(ends.start ? 1 : 0);
    for (const PictureMark &goal : goals)
        ends.goals.append(goal.cell);
    candidate.areMarksUnusual = marks.last().kind == MarkKind::Blot;
    if (goals.size() > 1 && !std::all_of(goals.begin(), goals.end(), isOwnGoal))
        candidate.endsDoubt =
            Text::tr("It has %Ln mark(s), and it is not clear which are the ends.", nullptr,
                     int(marks.size()));
}
