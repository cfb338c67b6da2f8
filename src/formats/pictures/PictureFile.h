#pragma once

#include <QImage>

#include <optional>

/// Nothing if the device does not hold a PNG, GIF, BMP or JPEG. Throws Error.
std::optional<QImage> loadPicture(QIODevice &device);
