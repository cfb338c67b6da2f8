#include "files/Surfaces.h"

#include "core/Error.h"
#include "files/AtomicFile.h"
#include "formats/pictures/EmbeddedMaze.h"
#include "render/Paper.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPaintEngine>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QSvgGenerator>

namespace {

/// Ending a painter writes the last page, and so must not be left to its destructor, from which
/// running out of memory would abort the program.
void paintDocument(QPaintDevice &device, const Painting &paint)
{
    QPainter painter(&device);
    try {
        paint(painter);
        painter.end();
    } catch (const std::bad_alloc &) {
        device.paintEngine()->setActive(false);
        throw;
    }
}

} // namespace

bool isPictureSuffix(const QString &suffix)
{
    return QString(pictureSuffixes).split(u' ').contains(u'.' + suffix);
}

void requirePictureSuffix(const QString &path)
{
    requireSuffix(path, pictureSuffixes);
}

void requireFonts()
{
    // The list of families is never empty: Qt adds generic names to it.
    static const bool hasFonts = !QRawFont::fromFont({}).fontTable("cmap").isEmpty();
    if (!hasFonts)
        throw Error(Text::tr("Text cannot be drawn, because no font is installed. On Debian and "
                             "Ubuntu, install fonts-dejavu-core."));
}

void writePng(const QString &path, const QImage &image, const QByteArray &maze,
              const Progress &progress)
{
    writeAtomically(
        path,
        [&](QIODevice &file) {
            // On a large picture, harder compression takes several times as long for little gain.
            QImageWriter writer(&file, "png");
            writer.setCompression(image.sizeInBytes() > (8 << 20) ? 15 : 55);
            if (!writer.write(image)) {
                progress.report(1, 1);
                throw cannotWrite(path, file.errorString());
            }
            if (!maze.isEmpty())
                embedInPng(file, maze);
        },
        progress);
}

void writeSvg(const QString &path, QSize size, const Painting &paint, const QByteArray &maze,
              const Progress &progress)
{
    writeAtomically(
        path,
        [&](QIODevice &file) {
            // The user's title is not given here: Qt 6.4 would write it into the XML as it is.
            QSvgGenerator svg;
            QBuffer text;
            svg.setOutputDevice(&text);
            svg.setResolution(96);
            svg.setSize(size);
            svg.setViewBox(QRect({}, size));
            svg.setTitle(QStringLiteral("Mazerace"));
            svg.setDescription(QStringLiteral("Made with Mazerace"));
            paintDocument(svg, paint);
            file.write(text.data());
            if (!maze.isEmpty())
                file.write(svgTrailer(text.data(), maze));
        },
        progress.part(1, 1));
}

void writePdf(const QString &path, const QPageLayout &layout, const QString &title, int pages,
              const std::function<void(QPainter &, int)> &paint, const Progress &progress)
{
    writeAtomically(path, [&](QIODevice &file) {
        QPdfWriter pdf(&file);
        pdf.setResolution(dotsPerInch);
        pdf.setPageLayout(layout);
        pdf.setCreator(QStringLiteral("Mazerace"));
        pdf.setTitle(title);
        paintDocument(pdf, [&](QPainter &painter) {
            for (int page = 0; page < pages; ++page) {
                progress.report(page, pages);
                if (page > 0)
                    pdf.newPage();
                paint(painter, page);
            }
        });
    });
}
