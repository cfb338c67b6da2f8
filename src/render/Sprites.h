#pragma once

#include "core/Direction.h"
#include "render/Projection.h"
#include "render/Theme.h"

#include <QImage>

#include <functional>
#include <map>

/// In Play, the trail is pale where it was retraced, and the path that is left lies boldly over it.
enum class Stroke { Route, Trail, Path };

QColor colourOf(Stroke stroke, const Theme &theme);
/// As a share of a cell's width.
double widthOf(Stroke stroke, const Theme &theme);

/// Small antialiased images for one theme and cell size, each painted when it is first asked for.
class Sprites
{
public:
    Sprites(const Theme &theme, const Projection &projection);

    bool suits(const Projection &projection) const
    {
        return projection.cell == m_cell && projection.wall == m_wall;
    }

    // These cover one cell.
    const QImage &strokeTile(Stroke stroke, DirectionSet links);
    const QImage &diamond();
    const QImage &arrow(QPointF bearing);

    /// A digit with a halo, which reads on any ground. All are equally wide, and overlap by the
    /// halo.
    const QImage &digit(int value, int fontSize);
    static int haloFor(int fontSize) { return 1 + fontSize / 10; }

private:
    QImage painted(QSize size, const std::function<void(QPainter &)> &paint) const;
    QImage paintedStroke(Stroke stroke, DirectionSet links) const;
    QPointF centre() const { return QPointF(m_cell + m_wall, m_cell + m_wall) / 2; }

    Theme m_theme;
    int m_cell;
    int m_wall;
    std::array<std::array<QImage, DirectionSet::combinations>, 3> m_strokes;
    QImage m_diamond;
    std::array<QImage, 72> m_arrows; ///< round the compass
    std::map<int, std::array<QImage, 10>> m_digits;
};
