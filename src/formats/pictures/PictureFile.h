#pragma once

#include <QImage>

#include <optional>

/// Nothing if the device does not hold a PNG, GIF, BMP, JPEG, PBM, PGM, PPM or SVG. Throws Error.
std::optional<QImage> loadPicture(QIODevice &device);
