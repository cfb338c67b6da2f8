#pragma once

#include "core/Progress.h"
#include "formats/Reading.h"

#include <QImage>

/// Nothing if the device does not hold a PNG, GIF, BMP or JPEG. Throws Error.
std::optional<QImage> loadPicture(QIODevice &device);

/// A maze with one pixel a cell, or drawn on a regular grid. Throws Error for anything else.
Reading readPicture(const QImage &image, const ReadOptions &options, const Progress &progress);
