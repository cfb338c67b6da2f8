#pragma once

#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Theme.h"

class QPainter;

/// Whether the picture has step notes, and cells of that size have room for them.
bool isAnnotated(const MazePicture &picture, double cellSize);

/// Paints a maze as a textbook does: a named grid, thin walls, small markers, and figures in the
/// cells. The names of rows and columns need `nameSize` and a half round the maze, and stay inside
/// `area` if the maze does not.
void paintAnnotatedMaze(QPainter &painter, const MazePicture &picture, const Projection &projection,
                        const QRectF &area, double nameSize, const Theme &theme);
