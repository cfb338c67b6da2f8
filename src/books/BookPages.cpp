#include "books/BookPages.h"

#include "core/Error.h"
#include "generate/MazeCode.h"
#include "render/Markers.h"
#include "render/MazeVectors.h"
#include "render/Sheet.h"
#include "search/Solution.h"

#include <QPainter>

namespace {

constexpr double titleHeight = dotsOf(13);
constexpr double footerHeight = dotsOf(7);
constexpr double numberHeight = dotsOf(8);
constexpr double codeHeight = dotsOf(8);
constexpr double placeGap = dotsOf(8);

/// Page 1 is a right-hand page, bound on its left.
QRectF printableArea(const BookStyle &style, int page)
{
    const double margin = dotsOf(style.margin);
    const double gutter = dotsOf(style.gutter);
    return QRectF({}, style.paper.sizePixels(dotsPerInch))
        .adjusted(margin + (page % 2 == 0 ? gutter : 0), margin,
                  -margin - (page % 2 == 1 ? gutter : 0), -margin);
}

/// The room for one maze, without the lines above and below it.
QRectF roomFor(const BookStyle &style, int page, int perPage, int place)
{
    const QRectF body = printableArea(style, page).adjusted(0, titleHeight, 0, -footerHeight);
    const int columns = perPage > 2 ? 2 : 1;
    const int rows = perPage / columns;
    const int row = place / columns;
    const QSizeF size((body.width() - (columns - 1) * placeGap) / columns, body.height() / rows);
    return QRectF(body.topLeft()
                      + QPointF(place % columns * (size.width() + placeGap), row * size.height()),
                  size)
        .adjusted(0, numberHeight, 0, -codeHeight);
}

} // namespace

std::pair<QSize, QSize> BookStyle::usualSizes() const
{
    switch (perPage) {
    case 1:
        return {{7, 9}, {42, 54}};
    case 2:
        return {{8, 5}, {44, 27}};
    case 4:
        return {{5, 6}, {24, 30}};
    default:
        return {{6, 5}, {25, 19}};
    }
}

void BookPages::requireRoom(const BookStyle &style, QSize largest)
{
    requirePrintable(largest, roomFor(style, 0, style.perPage, 0).size());
}

BookPages::BookPages(BookStyle style, QList<Puzzle> puzzles)
    : m_style(std::move(style))
    , m_puzzles(std::move(puzzles))
    , m_answersPerPage(m_style.perPage)
{
    // Answers go as many to a page as leaves their cells clear.
    QSize largest;
    for (const Puzzle &puzzle : std::as_const(m_puzzles))
        largest = largest.expandedTo(Geometry(puzzle.maze.grid()).frame());
    for (const int perPage : BookStyle::choicesPerPage) {
        if (Projection::fitting(largest, roomFor(m_style, 0, perPage, 0).size(), m_style.wallShare)
            >= dotsOf(1.6))
            m_answersPerPage = std::max(m_answersPerPage, perPage);
    }
}

void BookPages::paint(QPainter &painter, int page) const
{
    const bool isKey = page >= pagesFor(m_style.perPage);
    const int perPage = isKey ? m_answersPerPage : m_style.perPage;
    const int first = (isKey ? page - pagesFor(m_style.perPage) : page) * perPage;
    const QRectF area = printableArea(m_style, page);
    const QString keyTitle =
        m_style.title.isEmpty() ? Text::tr("Answers") : Text::tr("%1: Answers").arg(m_style.title);
    painter.setPen(Qt::black);
    paintLine(painter, {area.topLeft(), QSizeF(area.width(), titleHeight * 0.8)},
              isKey ? keyTitle : m_style.title, dotsOf(page == 0 ? 8 : 5.5), Qt::AlignHCenter,
              QFont::Bold);
    paintLine(painter, area.adjusted(0, area.height() - footerHeight * 0.6, 0, 0),
              QString::number(page + 1), dotsOf(3.4),
              page % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft);
    for (int place = 0; place < perPage && first + place < m_puzzles.size(); ++place)
        paintPuzzle(painter, roomFor(m_style, page, perPage, place), first + place, isKey);
}

void BookPages::paintPuzzle(QPainter &painter, const QRectF &room, int index, bool isAnswer) const
{
    const Puzzle &puzzle = m_puzzles[index];
    const Geometry geometry(puzzle.maze.grid());
    const double cell = Projection::fitting(geometry.frame(), room.size(), m_style.wallShare);
    Projection projection{
        cell,
        std::clamp(cell * m_style.wallShare, dotsOf(0.15), dotsOf(12 * m_style.wallShare)),
        {}};
    const QSizeF size = projection.sizeOf(geometry.frame());
    const QRectF area(QPointF(room.center().x() - size.width() / 2, room.top()), size);
    projection.origin = area.topLeft();
    MazePicture picture = puzzleOf(puzzle.maze);
    picture.leadsThroughOpenings = false;
    if (isAnswer)
        picture.route = solve(puzzle.maze, allSolvers().front()).route;

    paintMazeVectors(painter, picture, QRect({}, geometry.frame()), projection, Theme::print());
    paintMarkers(painter, picture, projection, area, 0, Theme::print());

    // Arrows before the entrance and behind the exit show the way through.
    const double arrow = std::clamp(cell * 0.4, dotsOf(1), dotsOf(2.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const Opening &opening : std::as_const(picture.openings)) {
        const QPointF out = geometry.bearingOf(opening.cell, opening.side);
        const bool leadsIn = opening.cell == puzzle.maze.start();
        const QPointF base = projection.positionOf(geometry.doorOf(opening.cell, opening.side))
                             + out * (projection.wall / 2 + arrow * (leadsIn ? 1.8 : 0.3));
        const QPointF aside = QPointF(-out.y(), out.x()) * arrow * 0.75;
        const QPointF ahead = out * arrow * (leadsIn ? -1.5 : 1.5);
        painter.drawPolygon(
            QPolygonF({base - aside, base + ahead / 3, base + aside, base + ahead}));
    }

    const QRectF lines =
        area.united(QRectF(room.center().x() - dotsOf(30), area.top(), dotsOf(60), 1) & room);
    const double startShare = geometry.centreOf(puzzle.maze.start()).x() / geometry.frame().width();
    const bool isArrowInMiddle = std::abs(startShare - 0.5) < 0.25;
    painter.setPen(Qt::black);
    paintLine(painter, {lines.left(), area.top() - numberHeight, lines.width(), numberHeight},
              Text::tr("Maze %1").arg(index + 1), dotsOf(4),
              isArrowInMiddle ? Qt::AlignLeft : Qt::AlignHCenter, QFont::Bold);
    painter.setPen(QColor(70, 70, 70));
    if (!isAnswer) {
        paintLine(painter,
                  {lines.left(), area.bottom() + dotsOf(0.5), lines.width() - cell, dotsOf(4)},
                  Text::tr("Difficulty %1 · %2")
                      .arg(Text::number(puzzle.difficulty), codeOf(puzzle.recipe)),
                  dotsOf(2.3), Qt::AlignLeft);
    }
}
