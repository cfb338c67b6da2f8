#pragma once

#include "core/Progress.h"

#include <QImage>
#include <QPageLayout>

// The three kinds of picture file. Each is written atomically, and throws Error.

using Painting = std::function<void(QPainter &)>;

inline constexpr QLatin1String pictureSuffixes(".png .svg .pdf");

bool isPictureSuffix(const QString &suffix);
/// Throws Error unless the path ends in .png, .svg or .pdf.
void requirePictureSuffix(const QString &path);

/// Throws Error if no font is installed, since Qt would then draw text as black bars.
void requireFonts();

/// `maze` is empty, or the bytes of a .maze file for the picture to carry.
void writePng(const QString &path, const QImage &image, const QByteArray &maze = {},
              const Progress &progress = {});
/// `size` is in pixels of 1/96 inch.
void writeSvg(const QString &path, QSize size, const Painting &paint, const QByteArray &maze = {},
              const Progress &progress = {});
/// Pages are painted in dots, from the corner of the margins.
void writePdf(const QString &path, const QPageLayout &layout, const QString &title, int pages,
              const std::function<void(QPainter &, int page)> &paint,
              const Progress &progress = {});
