#pragma once

#include "formats/pictures/DetectedGrid.h"

/// Colours that are closer than this are taken for one.
inline constexpr int sameColourDistance = 48;

/// The grid of thin lines that run between all tiles of a picture.
std::optional<DetectedGrid> findLinedTiles(const QImage &image);
/// The coarsest grid of squares that fills a picture and holds all its changes of colour.
std::optional<DetectedGrid> findPlainTiles(const QImage &image);
