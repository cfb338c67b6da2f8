#pragma once

#include "core/Grid.h"

#include <QString>

#include <span>

/// The names of a shape.
struct ShapeInfo
{
    const char *id;
    const char *untranslatedName;
    const char *codeField; ///< of a maze code; none begins like a field of release 1.0.0
    Shape shape;

    QString name() const;
};

/// Those that can be chosen. A weave is made of squares.
std::span<const ShapeInfo> allShapes();
const ShapeInfo &infoOf(Shape shape);
/// Throws Error, naming the choices.
Shape shapeById(const QString &id);

/// Such as "35 × 25 cells" or "12 rings".
QString sizeTextOf(QSize size, Shape shape);
