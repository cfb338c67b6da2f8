#pragma once

#include "core/Progress.h"
#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Theme.h"

class QPainter;

/// Paints the floors, walls and routes in an area of a maze that is not of plain squares.
void paintShapeVectors(QPainter &painter, const MazePicture &picture, const QRect &area,
                       const Projection &projection, const Theme &theme, const Progress &progress);
