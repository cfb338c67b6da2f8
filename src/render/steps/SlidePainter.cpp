#include "render/steps/SlidePainter.h"

#include "core/Text.h"
#include "render/Lettering.h"
#include "render/MazeVectors.h"
#include "render/steps/AnnotatedMaze.h"
#include "render/steps/StepPanelPainter.h"

#include <QPaintEngine>
#include <QPainter>

namespace {

constexpr double slideLine = 20;
constexpr double slideGap = 12;
constexpr double slideWallShare = 0.1;

struct SlideLayout
{
    struct Pane
    {
        QRectF card, maze, steps;
    };

    explicit SlideLayout(const Sheet &sheet)
    {
        QRectF rest = QRectF({}, SlidePainter::size).adjusted(16, 10, -16, -6);
        const auto cut = [&rest](double height) {
            const QRectF part(rest.topLeft(), QSizeF(rest.width(), height));
            rest.setTop(part.bottom());
            return part;
        };
        title = cut(sheet.title.isEmpty() ? 0 : 2 * slideLine);
        caption = cut(
            sheet.caption.isEmpty()
                ? 0
                : std::min(6 * slideLine, 4
                                              + QFontMetricsF(fontOf(18))
                                                    .boundingRect(rest, Qt::TextWordWrap,
                                                                  Text::printable(sheet.caption))
                                                    .height()));
        headline = cut(1.6 * slideLine);
        const QRectF body = cut(rest.height() - 1.7 * slideLine);
        legend = rest;

        // Panes stand in as many columns as shows the maze largest.
        const int count = int(sheet.panels.size());
        for (int columns = count; columns >= 1 && columns * 2 >= count; --columns) {
            const QList<Pane> tried = panesIn(body, sheet, columns);
            const double fitted =
                Projection::fitting(sheet.cells.size(), tried.first().maze.size(), slideWallShare);
            if (fitted > cell) {
                cell = fitted;
                panes = tried;
            }
        }
    }

    static QList<Pane> panesIn(const QRectF &body, const Sheet &sheet, int columns)
    {
        const int rows = (int(sheet.panels.size()) + columns - 1) / columns;
        const QSizeF pitch((body.width() + slideGap) / columns, (body.height() + slideGap) / rows);
        QList<Pane> all;
        for (int index = 0; index < sheet.panels.size(); ++index) {
            const int row = index / columns;
            const QRectF card(body.topLeft()
                                  + QPointF(index % columns * pitch.width(), row * pitch.height()),
                              pitch - QSizeF(slideGap, slideGap));
            Pane pane{card, card.adjusted(slideGap, 2.6 * slideLine, -slideGap, -slideGap / 2), {}};
            if (sheet.panels[index].picture.notes) {
                pane.steps = stepPanelIn(pane.maze, slideLine);
                const bool isBeside = pane.steps.left() > pane.maze.left() + 1;
                pane.maze.adjust(slideLine, slideLine,
                                 isBeside ? -pane.steps.width() - slideGap : 0,
                                 isBeside ? 0 : -pane.steps.height() - slideGap / 2);
            }
            all.append(pane);
        }
        return all;
    }

    QRectF title, caption, headline, legend;
    QList<Pane> panes;
    double cell = -1;
};

} // namespace

double SlidePainter::cellSizeOf(const Sheet &sheet)
{
    return SlideLayout(sheet).cell;
}

void SlidePainter::paint(QPainter &painter, const Sheet &sheet, double scale)
{
    const SlideLayout layout(sheet);
    painter.save();
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, size), m_theme.window);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_theme.text);
    paintLine(painter, layout.title, sheet.title, 26, Qt::AlignLeft, QFont::Bold);
    paintLine(painter, layout.headline, sheet.headline, 17, Qt::AlignLeft, QFont::Bold);
    painter.setFont(fontOf(18));
    painter.drawText(layout.caption, Qt::TextWordWrap, Text::printable(sheet.caption));

    for (qsizetype index = 0; const SlideLayout::Pane &pane : layout.panes) {
        const Panel &panel = sheet.panels[index++];
        const QRectF line(pane.card.topLeft() + QPointF(slideGap, 6),
                          QSizeF(pane.card.width() - 2 * slideGap, slideLine + 2));
        painter.setPen(m_theme.edge);
        painter.setBrush(m_theme.panel);
        painter.drawRoundedRect(pane.card, 8, 8);
        painter.setPen(m_theme.text);
        paintLine(painter, line, panel.heading, 18, Qt::AlignLeft, QFont::Bold);
        painter.setPen(m_theme.dimText);
        paintLine(painter, line.translated(0, slideLine + 1), panel.caption, 15, Qt::AlignLeft);
        paintMaze(painter, panel.picture, sheet.cells, pane.maze, scale);
        if (panel.picture.notes)
            paintStepPanel(painter, pane.steps, *panel.picture.notes, fontOf(16), m_theme);
    }
    painter.setFont(fontOf(15));
    paintLegend(painter, layout.legend, sheet.legend, m_theme);
    painter.restore();
}

QImage SlidePainter::image(const Sheet &sheet, double scale)
{
    QImage result(size * scale, QImage::Format_RGB32);
    if (result.isNull())
        throw std::bad_alloc();
    QPainter painter(&result);
    paint(painter, sheet, scale);
    return result;
}

void SlidePainter::paintMaze(QPainter &painter, const MazePicture &picture, const QRect &cells,
                             const QRectF &room, double scale)
{
    constexpr qint64 mostVectorCells = 40'000;
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    // Whole pixels of the image, so that all walls look alike.
    const double ratio = isRaster ? scale : 3;
    Projection pixels = Projection::snapped(
        Projection::fitting(cells.size(), room.size() * ratio, slideWallShare), m_theme.wallShare);
    const QSizeF extent = pixels.sizeOf(cells.size());
    const QPointF corner =
        (room.center() * ratio - QPointF(extent.width(), extent.height()) / 2).toPoint();
    const QRectF area(corner / ratio, extent / ratio);
    pixels.origin = (QPointF(cells.topLeft()) * -pixels.cell).toPoint();
    Projection projection = pixels.scaled(1 / ratio);
    projection.origin += area.topLeft();

    if (isAnnotated(picture, projection.cell) && cells == QRect({}, picture.geometry().frame()))
        return paintAnnotatedMaze(painter, picture, projection,
                                  area.adjusted(-2 * slideLine, -2 * slideLine, 0, 0), slideLine,
                                  m_theme);
    if (isRaster || qint64(cells.width()) * cells.height() > mostVectorCells) {
        QImage image(QSize(qCeil(extent.width()), qCeil(extent.height())), QImage::Format_RGB32);
        m_rasters.try_emplace(picture.shading, m_theme)
            .first->second.paint(image, picture, pixels, ratio);
        painter.drawImage(QRectF(area.topLeft(), QSizeF(image.size()) / ratio), image);
    } else {
        paintMazeVectors(painter, picture, cells, projection, m_theme);
    }
    constexpr double smallestMarker = 14;
    paintMarkers(painter, picture, projection, area, smallestMarker, m_theme);
    const Geometry geometry = picture.geometry();
    if (const QPointF place = geometry.centreOf(picture.player.value_or(0));
        picture.player && QRectF(cells).contains(place))
        paintMarker(painter, Marker::Player, projection.positionOf(place),
                    std::max(projection.cell * geometry.markerSize(), smallestMarker), m_theme);
}
