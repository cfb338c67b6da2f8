#pragma once

#include "render/Theme.h"
#include "render/steps/StepNotes.h"

#include <QFont>

class QPainter;

/// Where the panel goes in the body of a pane: below the maze, or beside it if the pane is wide.
/// `line` is the height of a line of text.
QRectF stepPanelIn(const QRectF &body, double line);

/// Paints the frontier as a row of chips, the pseudocode, and the sentence on why. Where room is
/// short the text is smaller, and then only the code round the current line is shown.
void paintStepPanel(QPainter &painter, const QRectF &area, const StepNotes &notes, QFont font,
                    const Theme &theme);
