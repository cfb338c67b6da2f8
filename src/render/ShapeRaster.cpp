#include "render/ShapeRaster.h"

#include "render/CellColours.h"
#include "render/Markers.h"
#include "render/RoundPen.h"
#include "render/ShapeLines.h"

#include <QRegion>

#include <cstring>

namespace {

// The parts of a cell. The first four are the ways out of a weave's cell.
constexpr unsigned partBits = 3;
constexpr std::uint32_t wholeCell = 4;
constexpr std::uint32_t noCell = 7;

std::uint32_t partOfWeave(QPointF place)
{
    const auto third = [](double at) {
        const double within = at - int(at);
        return int(within >= weaveInset) + int(within > 1 - weaveInset);
    };
    constexpr std::array<std::uint32_t, 9> parts{noCell, 0,      noCell, 3,     wholeCell,
                                                 1,      noCell, 2,      noCell};
    return parts[3 * third(place.y()) + third(place.x())];
}

QRgb covered(QRgb ground, QRgb ink, unsigned cover)
{
    const unsigned share = cover + (cover >> 7);
    const auto mix = [&](unsigned mask) {
        return ((ink & mask) * share + (ground & mask) * (256 - share)) >> 8 & mask;
    };
    return 0xFF000000U | mix(0xFF00FFU) | mix(0xFF00U);
}

template<typename ColourOf>
void fillRuns(const std::uint32_t *cells, QRgb *row, int width, ColourOf colourOf)
{
    constexpr int block = 4;
    for (int x = 0; x < width;) {
        const std::uint32_t entry = cells[x];
        const QRgb colour = colourOf(entry);

        const std::array<std::uint32_t, block> same{entry, entry, entry, entry};
        for (; x + block <= width && std::memcmp(cells + x, same.data(), sizeof same) == 0;
             x += block)
            std::fill_n(row + x, block, colour);
        for (; x < width && cells[x] == entry; ++x)
            row[x] = colour;
    }
}

void coverRow(const std::uint8_t *covers, QRgb *row, int width, QRgb ink)
{
    // Most pixels have no wall, and are passed over eight at a time.
    for (int x = 0; x < width; x += 8) {
        std::uint64_t eight = 1;
        if (x + 8 <= width)
            std::memcpy(&eight, covers + x, 8);
        if (eight == 0)
            continue;
        for (int i = x; i < std::min(x + 8, width); ++i)
            row[i] = covered(row[i], ink, covers[i]);
    }
}

/// Moves what stays in view after a pan.
template<typename Value>
void shiftPixels(std::vector<Value> &values, const QRect &pixels, QPoint shift)
{
    const QRect kept = pixels & pixels.translated(shift);
    for (int row = 0; row < kept.height(); ++row) {
        const int y = shift.y() > 0 ? kept.bottom() - row : kept.top() + row;
        Value *to = &values[std::size_t(y) * pixels.width() + kept.left()];
        std::memmove(to, to - std::ptrdiff_t(shift.y()) * pixels.width() - shift.x(),
                     kept.width() * sizeof(Value));
    }
}

QRectF placesIn(const QRect &area, const Projection &projection)
{
    const QRectF reach = QRectF(area).marginsAdded(QMarginsF(1, 1, 1, 1) * (projection.wall + 1));
    return {projection.placeAt(reach.topLeft()), projection.placeAt(reach.bottomRight())};
}

} // namespace

void ShapeRaster::paintFloorsAndWalls(const Canvas &canvas, const MazePicture &picture,
                                      const Projection &projection, const Theme &theme)
{
    moveTo(canvas.rect(), picture, projection);
    const Maze &maze = picture.maze;
    const CellColours colours(picture, theme, showsWalls() ? projection.cell : 0);
    const QRgb paper = theme.panel.rgb();
    const QRgb wall = mixed(theme.wall, theme.floor,
                            theme.fadesFineWalls ? std::max(0.0, 0.12 * (7 - projection.cell)) : 0)
                          .rgb();
    const CellData *cellData = maze.cellData().data();
    const auto colourOf = [&](std::uint32_t entry) {
        auto cell = Cell(entry >> partBits);
        const std::uint32_t part = entry & noCell;
        if (part != wholeCell) {
            if (part == noCell)
                return paper;
            if (!picture.isHidden(cell) && !maze.exits(cell).contains(Direction(part)))
                cell = maze.tunnelUnder(cell).contains(Direction(part)) ? m_grid.below(cell) : -1;
        }
        return cell < 0 ? paper : colours.of(picture.markAt(cell), cellData[cell]);
    };
    const int width = canvas.rect().width();
    for (int y = 0; y < canvas.rect().height(); ++y) {
        const std::size_t first = std::size_t(y) * m_pixels.width();
        // Where cells are many pixels wide, finding their runs is cheaper than a look-up for each.
        if (projection.cell < 3 * smallestWalled)
            std::transform(&m_cells[first], &m_cells[first] + width, canvas.row(y), colourOf);
        else
            fillRuns(&m_cells[first], canvas.row(y), width, colourOf);
        if (showsWalls())
            coverRow(&m_cover[first], canvas.row(y), width, wall);
    }
}

void ShapeRaster::moveTo(const QRect &canvas, const MazePicture &picture,
                         const Projection &projection)
{
    // Panes that share the maps may differ by a pixel.
    const bool isLikeLast =
        m_pixels.contains(canvas)
        && (m_pixels.bottomRight() - canvas.bottomRight()).manhattanLength() <= 8;
    const QRect pixels = isLikeLast ? m_pixels : canvas.adjusted(0, 0, 2, 2);
    const bool isPan = pixels == m_pixels && picture.maze.grid() == m_grid
                       && projection.cell == m_projection.cell
                       && projection.wall == m_projection.wall;
    const bool keepsWalls = isPan && sumOfWalls(picture) == m_wallSum;
    const QPoint shift = (projection.origin - m_projection.origin).toPoint();
    if (keepsWalls && shift.isNull())
        return;
    m_pixels = pixels;
    m_grid = picture.maze.grid();
    m_projection = projection;
    m_cells.resize(std::size_t(pixels.width()) * pixels.height());
    m_cover.resize(m_cells.size());
    QRegion fresh(pixels);
    if (isPan) {
        shiftPixels(m_cells, pixels, shift);
        shiftPixels(m_cover, pixels, shift);
        fresh -= pixels.translated(shift);
    }
    for (const QRect &area : fresh)
        mapCells(area);
    for (const QRect &area : !showsWalls() ? QRegion() : keepsWalls ? fresh : QRegion(pixels))
        mapWalls(area, picture);
    m_wallSum = sumOfWalls(picture);
}

void ShapeRaster::mapCells(const QRect &area)
{
    const Geometry geometry(m_grid);
    const bool hasParts = m_grid.hasTunnels() && showsWalls();
    const double perPixel = 1 / m_projection.cell;
    const QPointF first = QPointF(0.5, 0.5) - m_projection.positionOf({});
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::uint32_t *row = &m_cells[std::size_t(y) * m_pixels.width()];
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF place = (first + QPointF(x, y)) * perPixel;
            const std::optional<Cell> cell = geometry.cellAt(place);
            row[x] = cell ? std::uint32_t(*cell) << partBits
                                | (hasParts ? partOfWeave(place) : wholeCell)
                          : noCell;
        }
    }
}

void ShapeRaster::mapWalls(const QRect &area, const MazePicture &picture)
{
    const Geometry geometry(m_grid);
    const std::size_t width = m_pixels.width();
    std::uint8_t *covers = m_cover.data();
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::fill_n(covers + y * width + area.left(), area.width(), 0);
    const auto plot = [covers, width](int x, int y, unsigned cover) {
        covers[y * width + x] = std::max(covers[y * width + x], std::uint8_t(cover));
    };
    forCellsIn(geometry, placesIn(area, m_projection), [&](Cell cell) {
        for (const Edge &wall : wallsOf(picture, geometry, cell)) {
            // So many chords stay within an eighth of a pixel of an arc.
            const int chords =
                1 + int(std::abs(wall.sweep) * std::sqrt(wall.radius * m_projection.cell));
            QPointF from = m_projection.positionOf(wall.from);
            for (int chord = 1; chord <= chords; ++chord) {
                const QPointF to = m_projection.positionOf(
                    chord == chords ? wall.to : wall.at(double(chord) / chords));
                plotRoundLine(area, std::exchange(from, to), to, m_projection.wall, plot);
            }
        }
    });
}

std::uint64_t ShapeRaster::sumOfWalls(const MazePicture &picture) const
{
    std::uint64_t sum = picture.openings.size();
    if (showsWalls()) {
        forCellsIn(Geometry(m_grid), placesIn(m_pixels, m_projection), [&](Cell cell) {
            const unsigned state = picture.maze.exits(cell).bits() << 2
                                   | unsigned(picture.maze.isSolid(cell)) << 1
                                   | unsigned(picture.isHidden(cell));
            sum = (sum ^ sum >> 29 ^ state) * 0x9E3779B97F4A7C15ULL;
        });
    }
    return sum;
}

void ShapeRaster::paintRoute(const Canvas &canvas, const MazePicture &picture, const Route &route,
                             Stroke stroke, const Projection &projection, const Theme &theme)
{
    const QRectF area = placesIn(canvas.rect(), projection);
    const QRgb ink = colourOf(stroke, theme).rgb();
    const auto draw = [&](QPointF from, QPointF to, double width, QRgb colour) {
        plotRoundLine(canvas.rect(), projection.positionOf(from), projection.positionOf(to), width,
                      [&](int x, int y, unsigned cover) {
                          canvas.row(y)[x] = covered(canvas.row(y)[x], colour, cover);
                      });
    };
    if (projection.cell < smallestWalled) {
        // Straight lines between cells that lie some pixels apart, and not too many of them.
        const double shown =
            std::min(1.0, area.width() * area.height() / picture.maze.grid().surfaceCount());
        const auto stride =
            qint64(std::max({3.0, 8 / projection.cell, double(route.length()) * shown / 6000}));
        const Geometry geometry = picture.geometry();
        const auto placeAfter = [&](qint64 moves) {
            const qint64 even =
                stride >= Route::milestoneSpacing ? moves - moves % Route::milestoneSpacing : moves;
            return geometry.centreOf(moves < route.length() ? route.cellAfter(picture.maze, even)
                                                            : route.end());
        };
        QPointF from = placeAfter(0);
        for (qint64 move = 0; move < route.length();) {
            const qint64 stridesAway = leastMovesTo(area, from) / stride;
            move += stride * std::max<qint64>(stridesAway, 1);
            const QPointF to = placeAfter(move);
            if (stridesAway <= 1)
                draw(from, to, 1.5, ink);
            from = to;
        }
        return;
    }

    std::vector<Bend> bends;
    forBendsIn(picture, route, area, [&](const Bend &bend) { bends.push_back(bend); });
    const int chords = std::clamp(int(projection.cell / 5), 1, 10);
    const auto drawAll = [&](double share, QRgb colour) {
        for (const Bend &bend : bends) {
            for (int chord = 0; chord < chords; ++chord)
                draw(bend.at(double(chord) / chords), bend.at(double(chord + 1) / chords),
                     std::max(1.5, share * projection.cell), colour);
        }
    };
    if (stroke == Stroke::Route && chords > 2 && !picture.marks.empty())
        drawAll(Proportion::routeOutline * 0.8, theme.floor.rgb());
    drawAll(0.75 * widthOf(stroke, theme), ink);
}
