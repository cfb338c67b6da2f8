#include "timeline/StepView.h"

#include "core/CellNames.h"
#include "core/Text.h"
#include "timeline/Explanations.h"

namespace {

/// The line at which the latest step ended, and what happened there.
void noteWholeStep(StepNotes &notes, const SearchRun &run, const Pseudocode &code)
{
    const Solver &solver = run.solver();
    if (solver.steps() == 0) {
        notes.line = 0;
    } else if (!run.info().hasOneFrontier()) {
        notes.line = lineFor(run.info(), solver.reason());
    } else if (solver.outcome() == Outcome::Found) {
        notes.line = code.test;
        notes.lineNote = Text::tr("yes");
    } else if (solver.isDone()) {
        notes.line = 1;
        notes.lineNote = Text::tr("it is empty");
    } else {
        QStringList added;
        for (const StepNotes::Chip &chip : std::as_const(notes.waiting)) {
            if (chip.isNew)
                added.append(chip.name);
        }
        notes.line = added.isEmpty() ? code.neighbours : code.add;
        notes.lineNote = added.isEmpty() ? Text::tr("none") : added.join(QLatin1String(", "));
    }
}

} // namespace

bool Overlays::showsStepsOn(const Grid &grid) const
{
    const QSize frame = Geometry(grid).frame();
    return grid.cellCount() <= Recording::exactLimit
           && steps.value_or(frame.width() <= 10 && frame.height() <= 8);
}

StepNotes::Chip chipOf(const SearchRun &run, const FrontierEntry &entry)
{
    const Cell cell = entry.found.cell();
    return {cell, cellNameOf(run.maze().grid(), cell), rankOf(run, entry),
            run.info().usesBoth() ? sumOf(run, entry) : QString()};
}

bool hasParts(const SearchRun &run)
{
    return run.info().hasOneFrontier() && !run.trace() && !run.solver().isDone();
}

QString frontierTitleOf(const SolverChoice &solver)
{
    if (solver.program)
        return Text::tr("Waiting, as its visits imply");
    if (solver.info->hasPriorityQueue())
        return (solver.takesNewestOfEquals()
                    ? Text::tr("Frontier, %1 first; among equals, the newest")
                    : Text::tr("Frontier, %1 first; among equals, the oldest"))
            .arg(solver.method());
    if (solver.info->kind == SolverInfo::Kind::DepthFirst || solver.info->worksInRounds())
        return Text::tr("Stack, top first");
    const bool walks = solver.info->kind == SolverInfo::Kind::WallFollower
                       || solver.info->kind == SolverInfo::Kind::Tremaux;
    return walks ? QString() : Text::tr("Queue, oldest first");
}

StepNotes notesOf(const SearchRun &run, StepPart part, std::size_t mostListed)
{
    const Solver &solver = run.solver();
    const Pseudocode code = pseudocodeOf(run.choice());
    const bool isWhole = part == StepPart::Whole || !hasParts(run);
    StepNotes notes;
    notes.code = run.trace() ? run.trace()->printedAt(solver.steps()) : code.lines;
    notes.frontierTitle = frontierTitleOf(run.choice());
    if (const std::optional<double> bound = solver.bound())
        notes.frontierTitle +=
            QStringLiteral(" · ") + Text::tr("limit %1").arg(Text::figure(*bound));
    for (const FrontierEntry &entry : run.frontier(mostListed)) {
        notes.waiting.append(chipOf(run, entry));
        notes.waiting.last().isNew =
            isWhole && solver.steps() > 0 && run.parentOf(entry) == solver.current();
    }
    notes.unlisted = solver.counters().frontier - notes.waiting.size();
    if (isWhole) {
        if (solver.steps() > 0 && !run.fault())
            notes.taken = chipOf(run, run.taken());
        notes.why = whyCurrent(run);
        if (!run.trace())
            noteWholeStep(notes, run, code);
        return notes;
    }
    notes.taken = notes.waiting.takeFirst();
    notes.why = whyNext(run);
    notes.line = code.lineOf(part);
    if (part == StepPart::Take)
        notes.lineNote = notes.taken->name;
    else if (run.choice().settings.goal == When::Taken)
        notes.lineNote = run.maze().isGoal(notes.taken->cell) ? Text::tr("yes") : Text::tr("no");
    return notes;
}

MazePicture pictureOf(const SearchRun &run, const Overlays &overlays,
                      const std::shared_ptr<const StepNotes> &notes)
{
    using Label = Overlays::Label;
    MazePicture picture = run.picture();
    picture.notes = notes;
    if (notes && notes->taken && hasParts(run))
        picture.current = notes->taken->cell;
    if (overlays.arrows) {
        picture.arrow = [&run](Cell cell) {
            const auto figures = run.recording().figures(cell);
            return figures ? figures->toParent() : DirectionSet();
        };
    }
    if (overlays.overestimates && run.costsToGoal()) {
        picture.overestimates = [&run](Cell cell) {
            const qint32 cost = (*run.costsToGoal())[cell];
            return cost >= 0 && run.f(0, cell) > cost;
        };
    }
    const Label label =
        notes && overlays.label == Label::None ? Label::VisitNumber : overlays.label;
    if (label == Label::None)
        return picture;
    picture.figureDigits = int(QString::number(picture.maze.grid().cellCount()).size());
    picture.figure = [&run, label](Cell cell) -> std::optional<qint64> {
        const auto figures = run.recording().figures(cell);
        if (!figures || (run.solver().bound() && run.recording().marks()[cell] == Mark::RuledOut))
            return std::nullopt;
        if (label == Label::Estimate)
            return qRound64(run.f(figures->distance, cell));
        return label == Label::VisitNumber ? figures->visit : qint64(figures->distance);
    };
    return picture;
}
