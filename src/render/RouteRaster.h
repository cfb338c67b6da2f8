#pragma once

#include "core/Route.h"
#include "render/Canvas.h"
#include "render/MazePicture.h"
#include "render/Sprites.h"

/// Draws the part of a route that is on the canvas. It stays unbroken however small the cells are.
void rasterRoute(const Canvas &canvas, const MazePicture &picture, const Route &route,
                 Stroke stroke, const Projection &projection, const Theme &theme, Sprites &sprites);
