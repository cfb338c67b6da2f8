#include "core/Shapes.h"

#include "core/Catalogue.h"

namespace {

constexpr std::array shapeRows{
    ShapeInfo{"square", QT_TRANSLATE_NOOP("Text", "Squares"), "", Shape::Square},
    ShapeInfo{"hexagon", QT_TRANSLATE_NOOP("Text", "Hexagons"), "HEX", Shape::Hexagon},
    ShapeInfo{"triangle", QT_TRANSLATE_NOOP("Text", "Triangles"), "DELTA", Shape::Triangle},
    ShapeInfo{"circle", QT_TRANSLATE_NOOP("Text", "Circle"), "CIRCLE", Shape::Circle},
    ShapeInfo{"weave", QT_TRANSLATE_NOOP("Text", "Weave"), "", Shape::Weave},
};

} // namespace

QString ShapeInfo::name() const
{
    return Text::tr(untranslatedName);
}

std::span<const ShapeInfo> allShapes()
{
    return std::span(shapeRows).first(std::size_t(Shape::Weave));
}

const ShapeInfo &infoOf(Shape shape)
{
    return shapeRows[std::size_t(shape)];
}

Shape shapeById(const QString &id)
{
    return rowById(allShapes(), id, Text::tr("There is no shape “%1”. The shapes are: %2.")).shape;
}

QString sizeTextOf(QSize size, Shape shape)
{
    const QStringList texts{Text::tr("%1 cells"), Text::tr("%1 hexagons"), Text::tr("%1 triangles"),
                            QString(), Text::tr("%1 cells, woven")};
    return shape == Shape::Circle ? Text::tr("%Ln ring(s)", nullptr, size.height())
                                  : texts[int(shape)].arg(Text::size(size));
}
