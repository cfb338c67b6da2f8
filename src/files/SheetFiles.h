#pragma once

#include "core/Progress.h"
#include "render/Sheet.h"

#include <QImage>
#include <QPageLayout>

/// In pixels, which on paper are 1/96 inch. Zero leaves the choice to the sheet's size.
struct SheetScale
{
    static constexpr int largestCell = 200;

    int cell = 0;
    int wall = 0;
    int dotsPerInch = 0; ///< for a PNG to state
};

/// The maze in print style. Throws Error if a solution is wanted and there is none.
Sheet puzzleSheet(const Maze &maze, bool withSolution, const QString &title,
                  const Progress &progress = {});

/// Throws Error if the image would be past the limit on memory.
QImage sheetImage(const Sheet &sheet, SheetScale scale, const Progress &progress = {});

/// The sheet's paper with narrow margins, turned to suit the sheet.
QPageLayout pageFor(const Sheet &sheet);
/// Throws Error, with the size that would fit, if the maze is too fine for the page.
void requireFitsOnPage(const Sheet &sheet, const QPageLayout &page);
/// Paints a sheet at the top of a page, in dots from the corner of its margins. Throws Error if it
/// is too fine.
void paintSheetOnPage(QPainter &painter, const Sheet &sheet, SheetScale scale,
                      const QPageLayout &page);

/// Writes PNG, SVG or PDF, by the path's suffix. Throws Error.
void writeSheet(const QString &path, const Sheet &sheet, SheetScale scale,
                const Progress &progress = {});
