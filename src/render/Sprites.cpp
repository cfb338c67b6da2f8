#include "render/Sprites.h"

#include "render/Markers.h"

#include <QFontMetrics>
#include <QPainter>

Sprites::Sprites(const Theme &theme, const Projection &projection)
    : m_theme(theme)
    , m_cell(int(projection.cell))
    , m_wall(int(projection.wall))
{
}

const QImage &Sprites::strokeTile(Stroke stroke, DirectionSet links)
{
    QImage &tile = m_strokes[std::size_t(stroke)][links.bits()];
    if (tile.isNull())
        tile = paintedStroke(stroke, links);
    return tile;
}

const QImage &Sprites::diamond()
{
    if (m_diamond.isNull())
        m_diamond = painted({m_cell, m_cell}, [&](QPainter &painter) {
            paintMarker(painter, Marker::Frontier, centre(), m_cell, m_theme);
        });
    return m_diamond;
}

const QImage &Sprites::arrow(QPointF bearing)
{
    const double notch = 360.0 / double(m_arrows.size());
    const std::size_t index =
        std::size_t(qRound(QLineF({}, bearing).angle() / notch)) % m_arrows.size();
    QImage &sprite = m_arrows[index];
    if (sprite.isNull())
        sprite = painted({m_cell, m_cell}, [&](QPainter &painter) {
            painter.fillPath(
                arrowShape(centre(), m_cell, QLineF::fromPolar(1, double(index) * notch).p2()),
                m_theme.text);
        });
    return sprite;
}

const QImage &Sprites::digit(int value, int fontSize)
{
    QImage &sprite = m_digits[fontSize][value];
    if (!sprite.isNull())
        return sprite;
    QFont font;
    font.setPixelSize(fontSize);
    const QFontMetrics metrics(font);
    const int halo = haloFor(fontSize);
    const QSize size(metrics.horizontalAdvance(u'0') + 2 * halo, metrics.capHeight() + 2 * halo);
    return sprite = painted(size, [&](QPainter &painter) {
               const QPoint baseline(halo, size.height() - halo);
               QPainterPath outline;
               outline.addText(baseline, font, QString::number(value));
               painter.setOpacity(0.85);
               painter.strokePath(outline, QPen(m_theme.floor, 2 * halo, Qt::SolidLine,
                                                Qt::RoundCap, Qt::RoundJoin));
               painter.setOpacity(1);
               painter.setFont(font);
               painter.setPen(m_theme.text);
               painter.drawText(baseline, QString::number(value));
           });
}

QImage Sprites::painted(QSize size, const std::function<void(QPainter &)> &paint) const
{
    QImage sprite(size, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return sprite;
}

QImage Sprites::paintedStroke(Stroke stroke, DirectionSet links) const
{
    const auto toward = [&](Direction direction, double distance) {
        return centre() + QPointF(stepOf(direction)) * distance;
    };
    QPainterPath path(links.isEmpty() ? centre() : toward(links.first(), m_cell));
    if (links.count() == 2) {
        const Direction out = (links - links.first()).first();
        const double radius = std::min(Proportion::corner * m_cell, (m_cell - m_wall) / 2.0);
        path.lineTo(toward(links.first(), radius));
        path.quadTo(centre(), toward(out, radius));
        path.lineTo(toward(out, m_cell));
    } else {
        path.lineTo(centre());
    }

    // A line has crisp edges where it is odd or even as the floor's width is.
    const auto pen = [&](const QColor &colour, double share) {
        const int width = std::max(1, qRound(m_cell * share));
        return QPen(colour, width + (width + m_cell - m_wall) % 2, Qt::SolidLine, Qt::RoundCap);
    };
    return painted({m_cell, m_cell}, [&](QPainter &painter) {
        if (stroke != Stroke::Route)
            return painter.strokePath(
                path, pen(colourOf(stroke, m_theme), widthOf(stroke, m_theme) * 0.8));
        painter.strokePath(path, pen(m_theme.floor, Proportion::routeOutline));
        painter.strokePath(path, pen(m_theme.route, Proportion::route * 0.92));
    });
}

QColor colourOf(Stroke stroke, const Theme &theme)
{
    if (stroke == Stroke::Route)
        return theme.route;
    return stroke == Stroke::Trail && theme.isForPlay ? mixed(theme.floor, theme.player, 0.35)
                                                      : theme.player;
}

double widthOf(Stroke stroke, const Theme &theme)
{
    return stroke == Stroke::Route ? Proportion::route
           : theme.isForPlay       ? 2 * Proportion::trail
                                   : Proportion::trail;
}
