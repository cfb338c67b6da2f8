#include "files/SheetFiles.h"

#include "core/Error.h"
#include "core/Limits.h"
#include "files/AtomicFile.h"
#include "files/Surfaces.h"
#include "formats/NativeFormat.h"
#include "render/Paper.h"
#include "render/steps/SlidePainter.h"
#include "search/Solution.h"

#include <QBuffer>
#include <QPainter>

namespace {

constexpr qint64 mostImageBytes = qint64(560) << 20;
constexpr double printedTextSize = dotsOf(3.8);
constexpr qint64 mostColourPixels = 70'000'000;
constexpr qint64 mostVectorCells = qint64(2048) * 2048;

Projection pixelScale(const Sheet &sheet, SheetScale scale)
{
    const int side = std::max(sheet.cells.width(), sheet.cells.height());
    const qint64 cells = qint64(sheet.cells.width()) * sheet.cells.height();
    double cell = scale.cell;
    if (cell == 0) {
        // Four pixels a cell, for as long as the picture can still be read back.
        const bool isSquare = sheet.panels.first().picture.maze.grid().isSquare();
        cell = std::clamp(6000 / side, (cells > 12'000'000 ? 2 : 4) * (isSquare ? 1 : 2),
                          std::clamp(840 / side, 24, 96));
        cell = std::max(cell, scale.wall > 0 ? 2.0 * scale.wall : 0);
    }
    if (scale.wall >= cell)
        throw Error(Text::tr("Walls must be thinner than cells are wide."));
    Projection projection = Projection::snapped(cell, sheet.theme.wallShare);
    projection.wall = scale.wall > 0 ? scale.wall : projection.wall;
    return projection;
}

/// Full HD, unless the size of cells is given.
double slideScale(const Sheet &sheet, SheetScale scale)
{
    constexpr double most = 8;
    const double factor =
        scale.cell > 0 ? (scale.cell + 0.5) / SlidePainter::cellSizeOf(sheet) : 1.5;
    if (factor > most)
        throw Error(Text::tr("A picture of %1 pixels is too large. Choose smaller cells.")
                        .arg(Text::size(SlidePainter::size * factor)));
    return std::max(factor, 0.25);
}

SheetLayout pixelLayout(const Sheet &sheet, const Projection &scale)
{
    return {sheet, scale, std::max(15.0, scale.sizeOf(sheet.cells.size()).width() / 60)};
}

/// Large pictures are kept in grey, or in one bit a pixel where they have no shades.
QImage::Format formatFor(const Sheet &sheet, qint64 pixels)
{
    const MazePicture &picture = sheet.panels.first().picture;
    const bool isBare = !picture.route && picture.marks.empty() && !picture.maze.hasTerrain()
                        && sheet.theme.isForPaper;
    if (isBare && pixels > mostColourPixels / 16)
        return QImage::Format_Mono;
    return pixels > mostColourPixels ? QImage::Format_Grayscale8 : QImage::Format_RGB32;
}

void copyRow(const QRgb *from, uchar *to, int width, QImage::Format format)
{
    if (format == QImage::Format_Grayscale8) {
        std::transform(from, from + width, to, [](QRgb pixel) { return uchar(qGray(pixel)); });
        return;
    }
    for (int x = 0; x < width; x += 8) {
        unsigned bits = 0;
        for (int bit = 0; bit < 8; ++bit)
            bits = bits << 1 | (from[std::min(x + bit, width - 1)] >> 15 & 1U);
        to[x / 8] = uchar(bits);
    }
}

/// The maze as a .maze file, if the sheet shows all of it.
QByteArray mazeToCarry(const Sheet &sheet)
{
    const MazePicture &picture = sheet.panels.first().picture;
    if (sheet.cells != QRect({}, picture.geometry().frame())
        || picture.shading == MazePicture::Shading::Fog)
        return {};
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    writeNativeMaze(bytes, picture.maze, {}, {});
    return bytes.data();
}

} // namespace

Sheet puzzleSheet(const Maze &maze, bool withSolution, const QString &title,
                  const Progress &progress)
{
    const auto route =
        withSolution
            ? solve(maze, solverById(QLatin1String(maze.hasTerrain() ? "dijkstra" : "bfs")), {},
                    progress)
                  .route
            : nullptr;
    if (withSolution && !route)
        throw Error(Text::tr("This maze has no solution to draw."));
    return {{{puzzleOf(maze, route)}},
            QRect({}, Geometry(maze.grid()).frame()),
            withSolution ? Theme::answer() : Theme::print(),
            title};
}

QImage sheetImage(const Sheet &sheet, SheetScale scale, const Progress &progress)
{
    if (sheet.isSlide())
        return SlidePainter(sheet.theme).image(sheet, slideScale(sheet, scale));
    const SheetLayout layout = pixelLayout(sheet, pixelScale(sheet, scale));
    const QSize size = layout.size().toSize();
    const qint64 pixels = qint64(size.width()) * size.height();
    const QImage::Format format = formatFor(sheet, pixels);
    const qint64 bytes = pixels * QImage::toPixelFormat(format).bitsPerPixel() / 8;
    constexpr int longestSide = 1'000'000; // libpng's limit
    if (bytes > mostImageBytes || std::max(size.width(), size.height()) > longestSide)
        throw Error(Text::tr("A picture of %1 pixels is too large. Choose smaller cells.")
                        .arg(Text::size(size)));
    requireMemory(bytes);
    QImage image(size, format);
    const int bandHeight = std::clamp(2'000'000 / size.width(), 8, size.height() + 8);
    QImage band(size.width(), bandHeight, QImage::Format_RGB32);
    if (image.isNull() || band.isNull())
        throw std::bad_alloc();
    if (scale.dotsPerInch > 0) {
        image.setDotsPerMeterX(qRound(scale.dotsPerInch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
    }
    if (format == QImage::Format_Mono)
        image.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});

    for (int top = 0; top < size.height(); top += bandHeight) {
        progress.report(top, size.height());
        layout.paintRaster(band, top);
        for (int y = top; y < std::min(top + bandHeight, size.height()); ++y) {
            if (format == QImage::Format_RGB32)
                std::copy_n(band.constScanLine(y - top), image.bytesPerLine(), image.scanLine(y));
            else
                copyRow(reinterpret_cast<const QRgb *>(band.constScanLine(y - top)),
                        image.scanLine(y), size.width(), format);
        }
    }
    return image;
}

QPageLayout pageFor(const Sheet &sheet)
{
    const bool isWide = sheet.isSlide() || sheet.cells.width() > sheet.cells.height();
    return {sheet.paper,
            isWide ? QPageLayout::Landscape : QPageLayout::Portrait,
            {8, 8, 8, 8},
            QPageLayout::Millimeter};
}

void requireFitsOnPage(const Sheet &sheet, const QPageLayout &page)
{
    if (sheet.isSlide())
        return;
    const QSizeF area = page.paintRectPixels(dotsPerInch).size();
    const double title = sheet.title.isEmpty() ? 0 : 3.2 * printedTextSize;
    requirePrintable(sheet.cells.size(),
                     area - QSizeF(2.5 * printedTextSize, 2.5 * printedTextSize + title));
}

void paintSheetOnPage(QPainter &painter, const Sheet &sheet, SheetScale scale,
                      const QPageLayout &page)
{

    constexpr double dotsPerPixel = dotsPerInch / 96.0;
    const QRectF area({}, page.paintRectPixels(dotsPerInch).size());
    if (sheet.isSlide())
        return SlidePainter(sheet.theme)
            .paint(painter, sheet,
                   std::min(area.width() / SlidePainter::size.width(),
                            area.height() / SlidePainter::size.height()));
    const auto layoutAt = [&](double cell) {
        return SheetLayout(
            sheet,
            {cell,
             std::min(cell / 2, scale.wall > 0 ? scale.wall * dotsPerPixel
                                               : std::clamp(cell * 1.25 * sheet.theme.wallShare,
                                                            dotsOf(0.2), dotsOf(2))),
             {}},
            printedTextSize);
    };
    const auto fits = [&](double cell) {
        return layoutAt(cell).size().width() <= area.width()
               && layoutAt(cell).size().height() <= area.height();
    };

    requireFitsOnPage(sheet, page);
    double cell = scale.cell > 0 ? scale.cell * dotsPerPixel
                                 : Projection::fitting(sheet.cells.size(), area.size(), 0);
    while (!fits(cell) && cell > smallestPrintedCell)
        cell *= 0.995;
    if (cell < scale.cell * dotsPerPixel)
        throw Error(Text::tr("Cells of %1 pixels do not fit on the page; up to %2 would.")
                        .arg(scale.cell)
                        .arg(int(cell / dotsPerPixel)));

    const SheetLayout layout = layoutAt(cell);
    painter.save();
    painter.translate(area.center().x() - layout.size().width() / 2, area.top());
    layout.paintVectors(painter);
    painter.restore();
}

void writeSheet(const QString &path, const Sheet &sheet, SheetScale scale, const Progress &progress)
{
    requirePictureSuffix(path);
    requireWritable(path);

    if (!sheet.title.isEmpty() || sheet.isSlide() || sheet.panels.first().picture.maze.hasTerrain())
        requireFonts();
    if (suffixOf(path) == u"png")
        return writePng(path, sheetImage(sheet, scale, progress.part(0, 0.7)), mazeToCarry(sheet),
                        progress.part(0.7, 0.7));
    if (suffixOf(path) == u"pdf") {
        const QPageLayout page = pageFor(sheet);
        return writePdf(
            path, page, sheet.title, 1,
            [&](QPainter &painter, int) { paintSheetOnPage(painter, sheet, scale, page); },
            progress);
    }
    if (sheet.isSlide())
        return writeSvg(
            path, SlidePainter::size,
            [&](QPainter &painter) { SlidePainter(sheet.theme).paint(painter, sheet, 1); },
            mazeToCarry(sheet), progress);
    if (qint64(sheet.cells.width()) * sheet.cells.height() > mostVectorCells)
        throw Error(
            Text::tr("An SVG can show up to %1 cells, or drawing programs cannot open it. Use PNG.")
                .arg(Text::number(mostVectorCells)));
    Projection projection = pixelScale(sheet, scale);
    projection.wall = std::max(projection.wall, projection.cell * sheet.theme.wallShare);
    const SheetLayout layout = pixelLayout(sheet, projection);
    writeSvg(
        path, layout.size().toSize(),
        [&](QPainter &painter) { layout.paintVectors(painter, progress); }, mazeToCarry(sheet),
        progress);
}
