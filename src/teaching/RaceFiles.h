#pragma once

#include "render/Paper.h"
#include "render/Theme.h"
#include "timeline/StepView.h"

/// A race and how it is to look, as values for a worker.
struct RaceScript
{
    static constexpr int mostFrames = 200;
    static constexpr Steps mostPages = 300;

    Maze maze;
    QList<SolverChoice> solvers; ///< up to four
    NeighbourOrder order = {};
    Overlays overlays = {};
    Theme theme = Theme::light();
    QString title = {};
    /// Without one, pages have the shape of a slide.
    std::optional<QPageSize> paper = {};
};

inline constexpr QLatin1String raceSuffixes(".gif .pdf");

/// Writes a GIF with a frame a step, or with mostFrames spread over a longer race; or a PDF with a
/// page a step. Throws Error.
void writeRace(const QString &path, const RaceScript &script, const Progress &progress = {});
