#include "core/Geometry.h"

#include <cmath>
#include <numbers>

namespace {

// In whole units. A hexagon is one unit wide, and the side of a triangle is one and a half.
constexpr int unit = Geometry::fineness;
constexpr QPoint hexagonPitch(unit, 867);
constexpr int hexagonTip = hexagonPitch.y() / 3;
constexpr QPoint trianglePitch(750, 1299);
constexpr int hubRadius = 800;

constexpr double fullTurn = 2 * std::numbers::pi;
/// The upper-left diagonal, where each ring begins.
constexpr double firstAngle = -3 * fullTurn / 8;

constexpr QPoint pitchOf(Shape shape)
{
    return shape == Shape::Hexagon    ? hexagonPitch
           : shape == Shape::Triangle ? trianglePitch
                                      : QPoint(unit, unit);
}

double outerRadiusOf(int ring)
{
    return double(hubRadius) / unit + ring;
}

QPointF polar(double radius, double angle)
{
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

/// The share of a turn from the start of the rings to a place, seen from their middle.
double turnTo(QPointF offset)
{
    const double turn = (std::atan2(float(offset.y()), float(offset.x())) - firstAngle) / fullTurn;
    return turn < 0 ? turn + 1 : turn;
}

/// `length` times the sine of `part` / `whole` turns, by Bhaskara's formula.
int wholeSine(qint64 length, qint64 part, qint64 whole)
{
    constexpr qint64 half = 1 << 16;
    const qint64 angle = part % whole * 2 * half / whole;
    const qint64 arch = angle % half * (half - angle % half);
    return int(length * 16 * arch / (5 * half * half - 4 * arch)) * (angle < half ? 1 : -1);
}

bool pointsUp(QPoint triangle)
{
    return (triangle.x() + triangle.y()) % 2 == 0;
}

} // namespace

QPointF Edge::at(double share) const
{
    if (radius == 0)
        return from + (to - from) * share;
    return from - polar(radius, angle) + polar(radius, angle + sweep * share);
}

double Edge::distanceTo(QPointF place) const
{
    const QPointF way = to - from;
    const double share = QPointF::dotProduct(place - from, way) / QPointF::dotProduct(way, way);
    return QLineF(place, at(std::clamp(share, 0.0, 1.0))).length();
}

Geometry::Geometry(const Grid &grid)
    : m_grid(grid)
    , m_pitch(pitchOf(grid.shape()))
{
    QPoint extent(grid.width() * m_pitch.x(), grid.height() * m_pitch.y());
    if (grid.shape() == Shape::Hexagon)
        extent.ry() += hexagonTip;
    if (grid.shape() == Shape::Triangle)
        extent.rx() += m_pitch.x();
    if (isRound())
        extent = 2 * (extent + QPoint(hubRadius, hubRadius));
    m_frame = {(extent.x() + unit - 1) / unit, (extent.y() + unit - 1) / unit};
    m_corner = {(m_frame.width() * unit - extent.x()) / 2,
                (m_frame.height() * unit - extent.y()) / 2};
}

QPoint Geometry::centreInRow(QPoint point) const
{
    const QPoint corner = m_corner + QPoint(point.x() * m_pitch.x(), point.y() * m_pitch.y());
    if (m_grid.shape() == Shape::Hexagon)
        return corner + QPoint(unit / 2 * (1 + point.y() % 2), 2 * hexagonTip);
    if (m_grid.shape() == Shape::Triangle)
        return corner + QPoint(m_pitch.x(), m_pitch.y() / 3 * (pointsUp(point) ? 2 : 1));
    return corner + QPoint(unit / 2, unit / 2);
}

QPoint Geometry::wholeCentreOf(Cell cell) const
{
    const QPoint point = m_grid.pointOf(cell);
    if (!isRound())
        return centreInRow(point);
    const qint64 radius = point.y() == 0 ? 0 : hubRadius + point.y() * unit - unit / 2;
    const qint64 whole = 8 * qint64(Rings::length(point.y()));
    const qint64 fromTop = 8 * point.x() + 4 + whole * 7 / 8;
    const int half = m_frame.width() * unit / 2;
    return {half + wholeSine(radius, fromTop, whole),
            half - wholeSine(radius, fromTop + whole / 4, whole)};
}

QPointF Geometry::centreOf(Cell cell) const
{
    const QPoint point = m_grid.pointOf(cell);
    if (!isRound())
        return QPointF(centreInRow(point)) / unit;
    return middle()
           + polar(point.y() == 0 ? 0 : outerRadiusOf(point.y()) - 0.5,
                   firstAngle + fullTurn * (point.x() + 0.5) / Rings::length(point.y()));
}

Edge Geometry::edgeOf(Cell cell, Direction side) const
{
    const QPoint point = m_grid.pointOf(cell);
    if (isRound())
        return edgeOfRing(point, side);
    // Side i runs from corner i to the next. A triangle's missing side has no length.
    constexpr int half = unit / 2;
    constexpr int tip = hexagonTip;
    constexpr int across = trianglePitch.x();
    constexpr int third = trianglePitch.y() / 3;
    using Corners = std::array<QPoint, mostSides>;
    static constexpr Corners square{{{-half, -half}, {half, -half}, {half, half}, {-half, half}}};
    static constexpr Corners hexagon{
        {{0, -2 * tip}, {half, -tip}, {half, tip}, {0, 2 * tip}, {-half, tip}, {-half, -tip}}};
    static constexpr Corners up{
        {{0, -2 * third}, {0, -2 * third}, {across, third}, {-across, third}}};
    static constexpr Corners down{
        {{-across, -third}, {across, -third}, {0, 2 * third}, {0, 2 * third}}};
    const Corners &corners = m_grid.shape() == Shape::Hexagon    ? hexagon
                             : m_grid.shape() != Shape::Triangle ? square
                             : pointsUp(point)                   ? up
                                                                 : down;
    const QPoint centre = centreInRow(point);
    const int next = indexOf(side) + 1 == m_grid.sideCount() ? 0 : indexOf(side) + 1;
    return {QPointF(centre + corners[indexOf(side)]) / unit,
            QPointF(centre + corners[next]) / unit};
}

Edge Geometry::edgeOfRing(QPoint point, Direction side) const
{
    const auto arc = [this](double radius, double angle, double sweep) {
        return Edge{middle() + polar(radius, angle), middle() + polar(radius, angle + sweep),
                    radius, angle, sweep};
    };
    const double outer = outerRadiusOf(point.y());
    if (point.y() == 0)
        return arc(outer, firstAngle + indexOf(side) * fullTurn / 4, fullTurn / 4);
    const double sweep = fullTurn / Rings::length(point.y());
    const double angle = firstAngle + point.x() * sweep;
    if (side == Rings::in)
        return arc(outer - 1, angle + sweep, -sweep);
    if (side == Rings::out || side == Rings::secondOut) {
        const double door = m_grid.sides(point).contains(Rings::secondOut) ? sweep / 2 : sweep;
        return arc(outer, angle + indexOf(side) * door, door);
    }
    const QPointF way = polar(1, side == Rings::clockwise ? angle + sweep : angle);
    const QPointF far = middle() + way * outer;
    return side == Rings::clockwise ? Edge{far, far - way} : Edge{far - way, far};
}

QPointF Geometry::bearingOf(Cell cell, Direction side) const
{
    const QPointF way = doorOf(cell, side) - centreOf(cell);
    return way / std::hypot(way.x(), way.y());
}

Direction Geometry::sideToward(Cell cell, DirectionSet among, QPointF way) const
{
    const auto likeness = [&](Direction side) {
        return QPointF::dotProduct(bearingOf(cell, side), way);
    };
    Direction best = among.first();
    for (const Direction side : among)
        best = likeness(side) > likeness(best) ? side : best;
    return best;
}

std::optional<Cell> Geometry::cellAt(QPointF place) const
{
    if (place.x() < 0 || place.y() < 0 || place.x() >= m_frame.width()
        || place.y() >= m_frame.height())
        return std::nullopt;
    if (isRound())
        return cellInRings(place);
    // In columns and rows. Two more of each keep them positive, so that cutting rounds down.
    const double x = (place.x() * unit - m_corner.x()) / m_pitch.x() + 2;
    const double y = (place.y() * unit - m_corner.y()) / m_pitch.y() + 2;
    QPoint point{int(x), int(y)};
    const double down = y - point.y();
    if (m_grid.shape() == Shape::Hexagon) {
        const double inRow = x - (point.y() & 1) * 0.5;
        const bool isAboveRoof = down * 1.5 < std::abs(inRow - int(inRow) - 0.5);
        point.ry() -= int(isAboveRoof);
        point.setX(int(x - (point.y() & 1) * 0.5));
    } else if (m_grid.shape() == Shape::Triangle) {
        point.rx() -= int(x - point.x() < (pointsUp(point) ? 1 - down : down));
    }
    point -= QPoint(2, 2);
    return m_grid.contains(point) ? std::optional(m_grid.cellAt(point)) : std::nullopt;
}

std::optional<Cell> Geometry::cellInRings(QPointF place) const
{
    const QPointF offset = place - middle();
    const int ring = int(std::sqrt(QPointF::dotProduct(offset, offset)) + 1 - outerRadiusOf(0));
    if (ring > m_grid.height())
        return std::nullopt;
    const int length = Rings::length(ring);
    return m_grid.cellAt(QPoint(int(turnTo(offset) * length) & (length - 1), ring));
}

std::vector<Geometry::Range> Geometry::cellsIn(const QRectF &area) const
{
    const QRectF shown = area & QRectF({}, m_frame);
    if (shown.isEmpty())
        return {};
    if (isRound())
        return cellsOfRingsIn(shown);
    const QRect near =
        QRectF(shown.x() * unit / m_pitch.x(), shown.y() * unit / m_pitch.y(),
               shown.width() * unit / m_pitch.x(), shown.height() * unit / m_pitch.y())
            .toAlignedRect()
            .marginsAdded(m_grid.isManhattan() ? QMargins() : QMargins(2, 2, 0, 0))
        & m_grid.rect();
    std::vector<Range> ranges;
    for (int y = near.top(); y <= near.bottom(); ++y) {
        const Cell rowStart = m_grid.cellAt(QPoint(0, y));
        ranges.push_back(
            {rowStart + near.left(), rowStart + std::min(near.right() + 1, m_grid.rowLength(y))});
    }
    return ranges;
}

std::vector<Geometry::Range> Geometry::cellsOfRingsIn(const QRectF &area) const
{
    const QRectF box = area.translated(-middle());
    const double nearest = std::hypot(std::clamp(0.0, box.left(), box.right()),
                                      std::clamp(0.0, box.top(), box.bottom()));
    const double farthest =
        std::hypot(std::max(-box.left(), box.right()), std::max(-box.top(), box.bottom()));
    // The turns between which the area is seen from the hub, unless the hub is in it.
    const double toCentre = turnTo(box.center());
    double from = nearest > 0 ? toCentre : 0;
    double to = nearest > 0 ? toCentre : 1;
    for (const QPointF corner :
         {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const double turn = toCentre + std::remainder(turnTo(corner) - toCentre, 1.0);
        from = std::min(from, turn);
        to = std::max(to, turn);
    }
    std::vector<Range> ranges;
    for (int ring = int(nearest); ring <= std::min(int(farthest) + 1, m_grid.height()); ++ring) {
        const int length = Rings::length(ring);
        const int first = int(std::floor(from * length));
        const int count = std::min(int(std::floor(to * length)) - first + 1, length);
        const int x = first & (length - 1);
        const Cell ringStart = m_grid.cellAt(QPoint(0, ring));
        ranges.push_back({ringStart + x, ringStart + std::min(x + count, length)});
        if (x + count > length)
            ranges.push_back({ringStart, ringStart + x + count - length});
    }
    return ranges;
}

QSize sizeToFill(QSize frame, Shape shape)
{
    if (shape == Shape::Circle)
        return QSize(1, 1) * std::max(1, (std::min(frame.width(), frame.height()) - 1) / 2);
    const QPoint pitch = pitchOf(shape);
    const int width = frame.width() * unit / pitch.x() - int(shape == Shape::Triangle);
    return {std::max(width, pitch == pitchOf(Shape::Square) ? 1 : 2),
            std::max(1, frame.height() * unit / pitch.y())};
}
