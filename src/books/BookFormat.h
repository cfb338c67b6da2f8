#pragma once

#include "books/Book.h"

// The .book format, which docs/formats.md describes.

inline constexpr QLatin1String bookSuffix("book");

/// Throws Error.
Book readBook(const QByteArray &bytes, const Progress &progress = {});
QByteArray bookBytes(const Book &book, const Progress &progress = {});

/// From ids such as "hexagon" and "weave", or "heart" and "none". Both throw Error.
QList<Shape> shapesByIds(const QStringList &ids);
QList<std::optional<Outline>> outlinesByIds(const QStringList &ids);
