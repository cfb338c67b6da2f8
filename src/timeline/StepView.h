#pragma once

#include "render/steps/StepNotes.h"
#include "timeline/Pseudocode.h"
#include "timeline/SearchRun.h"

/// What is drawn over a search, besides its colours.
struct Overlays
{
    enum class Label { None, VisitNumber, Distance, Estimate };

    Label label = Label::None;
    bool arrows = false;
    bool overestimates = false;
    /// Whether the step view is on. Unless somebody has said, it is on a small maze.
    std::optional<bool> steps = {};

    bool showsStepsOn(const Grid &grid) const;

    friend bool operator==(const Overlays &, const Overlays &) = default;
};

/// Whether the search's next step can be shown in parts.
bool hasParts(const SearchRun &run);

StepNotes::Chip chipOf(const SearchRun &run, const FrontierEntry &entry);
/// Such as "Queue, oldest first".
QString frontierTitleOf(const SolverChoice &solver);

/// For StepPart::Whole, the notes on the latest step; otherwise on the next, as far as that part.
/// They list no more than `mostListed` waiting cells.
StepNotes notesOf(const SearchRun &run, StepPart part = StepPart::Whole,
                  std::size_t mostListed = 500);

/// The picture of a search with its overlays. It borrows from the run. `notes` is null outside the
/// step view.
MazePicture pictureOf(const SearchRun &run, const Overlays &overlays,
                      const std::shared_ptr<const StepNotes> &notes);
