#pragma once

#include "formats/pictures/DetectedGrid.h"

#include <QImage>

// Pictures in which each cell is a tile of one colour. All return nothing for any other.

Candidates readTiles(const QImage &image, const DetectedGrid &lines, const ReadOptions &options);
/// With a thin line between all tiles, as CS50's program draws them.
Candidates readLinedTiles(const QImage &image, const ReadOptions &options);
/// Without lines, and filling the picture. A tile may be one pixel.
Candidates readPlainTiles(const QImage &image, const ReadOptions &options);
