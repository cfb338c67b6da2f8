#pragma once

#include "formats/pictures/WallBitmap.h"

/// Guesses from the edge of a picture whether its walls are dark or light. It matters, because the
/// corridors of a maze with thick walls can pass for the walls of another.
WallBitmap::Walls likelierWalls(const QImage &image);
