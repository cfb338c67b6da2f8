#include "books/BookPages.h"

#include "core/Error.h"
#include "files/SheetFiles.h"
#include "generate/MazeCode.h"
#include "render/Lettering.h"
#include "render/Markers.h"
#include "render/MazeVectors.h"
#include "render/Sheet.h"

#include <QPainter>

namespace {

constexpr double footerHeight = dotsOf(6);
constexpr double numberHeight = dotsOf(6);
constexpr double arrowRoom = dotsOf(4.5);
constexpr double placeGap = dotsOf(8);
constexpr QColor softInk(70, 70, 70);

/// A thicker book loses more in its binding. With the usual margin, these stay above what printers
/// on demand ask for.
double usualGutter(int pages)
{
    constexpr std::array thickness{150, 300, 500, 700};
    return 5
           + 3.0
                 * double(std::lower_bound(thickness.begin(), thickness.end(), pages)
                          - thickness.begin());
}

QRectF mazeRoomIn(const QRectF &place)
{
    return place.adjusted(0, numberHeight + arrowRoom, 0, -arrowRoom);
}

/// As large as fits. Returns where it lies.
QRectF paintPrintedMaze(QPainter &painter, const MazePicture &picture, const QRectF &room,
                        double wallShare, const Theme &theme)
{
    const QSize frame = picture.geometry().frame();
    const double cell = Projection::fitting(frame, room.size(), wallShare);
    Projection projection{cell, std::max(cell * wallShare, dotsOf(0.15)), {}};
    QRectF area({}, projection.sizeOf(frame));
    area.moveCenter(room.center());
    projection.origin = area.topLeft();
    paintMazeVectors(painter, picture, QRect({}, frame), projection, theme);
    paintMarkers(painter, picture, projection, area, 0, theme);
    paintOpeningArrows(painter, picture, projection,
                       std::clamp(cell * 0.4, dotsOf(1.4), dotsOf(2.2)));
    return area;
}

void paintNameLine(QPainter &painter, const QRectF &row)
{
    const QFont font = fontOf(dotsOf(4));
    painter.setFont(font);
    for (const auto &[label, from, to] :
         {std::tuple(Text::tr("Name"), 0.0, 0.6), {Text::tr("Date"), 0.64, 1.0}}) {
        const QPointF start(row.left() + from * row.width(), row.bottom());
        painter.setPen(QPen(Qt::black, dotsOf(0.2)));
        painter.drawText(start, label);
        painter.drawLine(start
                             + QPointF(QFontMetricsF(font).horizontalAdvance(label) + dotsOf(2), 0),
                         QPointF(row.left() + to * row.width(), row.bottom()));
    }
}

} // namespace

void BookPages::requireRoom(const Book &book, QSize frame)
{
    const BookPages pages({{}, book.style, book.kind});
    // Arrows are small beside fine cells, which may have their room.
    requirePrintable(frame, pages.placeOf(0, Kind::Puzzles, book.style.perPage, 0).size()
                                - QSizeF(0, numberHeight + arrowRoom));
}

BookPages::BookPages(Book book)
    : m_book(std::move(book))
{
    const BookStyle &style = m_book.style;
    const int puzzles = int(m_book.puzzles.size());
    const bool isBound = m_book.kind == Book::Kind::Bound;
    if (isBound && style.hasTitlePage && !style.title.isEmpty())
        m_pages.append({Kind::Title});
    for (int first = 0; first < puzzles; first += style.perPage)
        m_pages.append(
            {Kind::Puzzles, first, std::min(style.perPage, puzzles - first), style.perPage});
    for (int first = 0; style.hasAnswers && first < puzzles; first += m_pages.last().count) {
        const int places = answersOnPageFrom(first);
        m_pages.append({Kind::Answers, first, std::min(places, puzzles - first), places});
    }
    if (isBound && m_pages.size() % 2 == 1)
        m_pages.append({Kind::Blank});
}

int BookPages::answersOnPageFrom(int first) const
{
    int most = m_book.style.perPage;
    for (const int places : BookStyle::choicesPerPage) {
        const QSizeF room = mazeRoomIn(placeOf(0, Kind::Answers, places, 0)).size();
        const QList<Puzzle> puzzles = m_book.puzzles.mid(first, places);
        const bool areClear =
            std::all_of(puzzles.begin(), puzzles.end(), [&](const Puzzle &puzzle) {
                return Projection::fitting(Geometry(puzzle.maze.grid()).frame(), room,
                                           m_book.style.wallShare)
                       >= dotsOf(1.1);
            });
        most = areClear && puzzles.size() > most ? places : most;
    }
    return most;
}

/// Page 1 is a right-hand page, bound on its left.
QRectF BookPages::areaOf(int page) const
{
    const double margin = dotsOf(m_book.style.margin);
    const double gutter = dotsOf(
        m_book.style.gutter.value_or(m_book.kind == Book::Kind::Bound ? usualGutter(count()) : 0));
    return QRectF({}, pageSize())
        .adjusted(margin + (page % 2 == 0 ? gutter : 0), margin,
                  -margin - (page % 2 == 1 ? gutter : 0), -margin);
}

double BookPages::heading(QPainter *painter, int page, Kind kind) const
{
    const BookStyle &style = m_book.style;
    const QRectF area = areaOf(page);
    double height = 0;
    const auto write = [&](const QString &text, double size, QFont::Weight weight) {
        // A long text is made smaller until it takes a sixth of the page.
        QFont font = fontOf(size, weight);
        while (font.pixelSize() > smallestPrintedText
               && heightOfText(text, font, area.width()) > area.height() / 6)
            font.setPixelSize(std::max(smallestPrintedText, font.pixelSize() * 9 / 10));
        if (painter)
            paintText(*painter, area.adjusted(0, height, 0, 0), text, font, Qt::AlignHCenter);
        height += text.isEmpty() ? 0 : heightOfText(text, font, area.width()) + dotsOf(3);
    };
    const bool isKey = kind == Kind::Answers;
    if (painter)
        painter->setPen(Qt::black);
    if (style.hasNameLine && !isKey) {
        if (painter)
            paintNameLine(*painter, {area.topLeft(), QSizeF(area.width(), dotsOf(6))});
        height += dotsOf(12);
    }
    const QString keyTitle =
        style.title.isEmpty() ? Text::tr("Answers") : Text::tr("%1: Answers").arg(style.title);
    write(isKey ? keyTitle : style.title, dotsOf(m_book.kind == Book::Kind::Bound ? 4.2 : 7),
          QFont::Bold);
    write(isKey ? QString() : style.instruction, dotsOf(4), QFont::Normal);
    return height;
}

QRectF BookPages::placeOf(int page, Kind kind, int perPage, int place) const
{
    const QRectF body = areaOf(page).adjusted(0, heading(nullptr, page, kind), 0, -footerHeight);
    const int columns = perPage > 2 ? 2 : 1;
    const int rows = perPage / columns;
    const int row = place / columns;
    const QSizeF size((body.width() - (columns - 1) * placeGap) / columns, body.height() / rows);
    return {body.topLeft()
                + QPointF(place % columns * (size.width() + placeGap), row * size.height()),
            size};
}

QRectF BookPages::placeOn(int page, int place) const
{
    return placeOf(page, m_pages.at(page).kind, m_pages.at(page).places, place);
}

void BookPages::paint(QPainter &painter, int page) const
{
    const Page &shown = m_pages.at(page);
    if (shown.kind == Kind::Title)
        paintTitlePage(painter);
    if (shown.count == 0)
        return;
    heading(&painter, page, shown.kind);
    const QRectF area = areaOf(page);
    if (m_book.kind == Book::Kind::Bound)
        paintText(painter, area.adjusted(0, area.height() - dotsOf(4), 0, 0),
                  QString::number(page + 1), fontOf(dotsOf(3.4)),
                  page % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft);
    for (int place = 0; place < shown.count; ++place)
        paintPuzzle(painter, placeOn(page, place), shown.first + place, shown.kind);
}

void BookPages::paintTitlePage(QPainter &painter) const
{
    const QRectF area = areaOf(0);
    const QRectF inside =
        area.adjusted(dotsOf(6), area.height() / 10, -dotsOf(6), -area.height() / 12);
    const QString &title = m_book.style.title;
    painter.setPen(QPen(Qt::black, dotsOf(0.5)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area);

    QFont font = fontOf(area.width() / 8, QFont::Bold);
    const auto breaksAWord = [&] {
        const QStringList words = title.split(u' ');
        return std::any_of(words.begin(), words.end(), [&](const QString &word) {
            return QFontMetricsF(font).horizontalAdvance(word) > inside.width();
        });
    };
    while (font.pixelSize() > 2 * smallestPrintedText
           && (breaksAWord() || heightOfText(title, font, inside.width()) > inside.height() / 3))
        font.setPixelSize(font.pixelSize() * 19 / 20);
    paintText(painter, inside, title, font, Qt::AlignHCenter);
    paintText(painter, inside.adjusted(0, inside.height() - dotsOf(6), 0, 0),
              Text::tr("%Ln maze(s)", nullptr, int(m_book.puzzles.size())), fontOf(dotsOf(5)),
              Qt::AlignHCenter);

    Recipe emblem{{7, 7}, &generatorById(QStringLiteral("backtracker")), m_book.set.seed};
    emblem.shape = Shape::Circle;
    const QRectF room = inside.adjusted(
        dotsOf(6), heightOfText(title, font, inside.width()) + dotsOf(12), -dotsOf(6), -dotsOf(16));
    if (room.isValid())
        paintPrintedMaze(painter, puzzleOf(generate(emblem, {}, nullptr)), room, 0.14,
                         Theme::print());
}

void BookPages::paintPuzzle(QPainter &painter, const QRectF &place, int index, Kind kind) const
{
    const Puzzle &puzzle = m_book.puzzles[index];
    const bool isAnswer = kind == Kind::Answers;
    const QString code =
        m_book.style.showsCodes && !isAnswer && puzzle.recipe ? codeOf(*puzzle.recipe) : QString();
    const QFont codeFont = fontOf(smallestPrintedText);
    const double codeHeight = heightOfText(code, codeFont, place.width());
    Sheet sheet = puzzleSheet(puzzle.maze, isAnswer, {});
    if (isAnswer)
        sheet.theme.wall = Qt::gray;
    const QRectF area = paintPrintedMaze(painter, sheet.panels.first().picture,
                                         mazeRoomIn(place).adjusted(0, 0, 0, -codeHeight),
                                         m_book.style.wallShare, sheet.theme);

    // The lines above and below keep to the maze, where it is wide enough for them.
    const double width =
        std::min(place.width(), std::max(area.width(), dotsOf(isAnswer ? 25 : 70)));
    const QRectF above(place.center().x() - width / 2, area.top() - arrowRoom - numberHeight, width,
                       numberHeight);
    painter.setPen(softInk);
    paintText(painter,
              {above.left(), area.bottom() + arrowRoom, place.right() - above.left(), codeHeight},
              code, codeFont, Qt::AlignLeft);
    painter.setPen(Qt::black);
    if (m_book.puzzles.size() > 1)
        paintText(painter, above, Text::tr("Maze %1").arg(index + 1),
                  fontOf(dotsOf(isAnswer ? 3.4 : 4.4), QFont::Bold), Qt::AlignLeft);
    if (const double star = std::min(dotsOf(4.4), width / 12);
        !isAnswer && !m_book.set.isOfOneLevel)
        paintRating(painter, {above.right() - 5 * star, above.top(), 5 * star, star},
                    puzzle.stars(), 5, Qt::black, Qt::white);
}
