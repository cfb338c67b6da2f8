#pragma once

#include "core/Progress.h"
#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Theme.h"

class QPainter;

/// Paints the part of a picture that lies in `cells` as shapes, for SVG, PDF and paper, without its
/// markers. Straight runs of wall, floor and route are merged.
void paintMazeVectors(QPainter &painter, const MazePicture &picture, const QRect &cells,
                      const Projection &projection, const Theme &theme,
                      const Progress &progress = {});
/// The same without what stands in the cells: diamonds, arrows and figures.
void paintFloorsWallsAndRoutes(QPainter &painter, const MazePicture &picture, const QRect &cells,
                               const Projection &projection, const Theme &theme,
                               const Progress &progress = {});
