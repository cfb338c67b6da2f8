#pragma once

#include "render/Canvas.h"
#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Theme.h"

/// Fills the canvas with floors and walls, and with the panel's colour round the maze. It works by
/// scanlines, so the cost goes by the canvas and not by the maze.
void rasterFloors(const Canvas &canvas, const MazePicture &picture, const Projection &projection,
                  const Theme &theme);
