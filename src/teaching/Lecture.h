#pragma once

#include "generate/Recipe.h"
#include "timeline/Playback.h"
#include "timeline/StepView.h"

/// One moment of a lecture: a maze, what runs in it and how far, and what is said about it.
struct Stop
{
    QString title = {};
    QString caption = {};
    /// The maze is one of these two: the recipe where a code gives it.
    std::optional<Recipe> recipe = {};
    std::optional<Maze> maze = {};

    QList<SolverChoice> solvers = {};
    bool showsBuilding = false; ///< in place of solvers; only with a recipe
    NeighbourOrder order = {};
    std::optional<Steps> step = 0; ///< nothing for the end
    Overlays overlays = {};
    bool showsHeat = false;
    bool isQuiz = false;

    Playback::Position position() const
    {
        using Origin = Playback::Position::Origin;
        return {step ? Origin::Start : Origin::End, step.value_or(0)};
    }

    friend bool operator==(const Stop &, const Stop &) = default;
};

using Lecture = QList<Stop>;

// The .lecture format, which docs/formats.md describes.

inline constexpr QLatin1String lectureSuffix("lecture");

/// Throws Error, which names the stop that is at fault.
Lecture readLecture(const QByteArray &bytes, const Progress &progress = {});
QByteArray lectureBytes(const Lecture &lecture, const Progress &progress = {});

/// The lecture that comes with the program, in the program's language. A test checks each claim.
Lecture builtInLessons();
