#include "teaching/ExercisePage.h"

#include "core/CellNames.h"
#include "core/Text.h"
#include "generate/MazeCode.h"
#include "render/Lettering.h"
#include "render/steps/AnnotatedMaze.h"
#include "teaching/StepTable.h"
#include "timeline/StepView.h"

#include <QPainter>

namespace {

/// A4 within its margins, at four units to the millimetre.
constexpr QSizeF exercisePage(720, 1068);

/// Returns the height that it took.
double paintParagraph(QPainter &painter, const QRectF &box, const QString &text, int size)
{
    QFont font;
    font.setPixelSize(size);
    painter.setFont(font);
    QRectF used;
    painter.drawText(box, Qt::TextWordWrap, text, &used);
    return used.height();
}

QString answerOf(const SearchRun &run)
{
    const SearchResult result = run.result();
    if (result.state != SearchResult::State::Finished)
        return result.stateText();
    const Route route = *run.picture().route;
    QStringList names;
    for (qint64 moves = 0; moves <= route.length(); ++moves)
        names.append(cellNameOf(run.maze().grid(), route.cellAfter(run.maze(), moves)));
    return Text::tr("Route: %1. Cost: %2.").arg(names.join(u' '), Text::number(*result.cost));
}

} // namespace

ExercisePage::ExercisePage(const Exercises &exercises, const Recipe &recipe, int number)
    : m_solver(exercises.solver)
    , m_title(exercises.title.isEmpty() ? m_solver.info->name() : exercises.title)
    , m_code(codeOf(recipe))
    , m_number(number)
    , m_question{generate(recipe, {}, nullptr)}
{
    const Maze &maze = m_question.maze;
    SearchRun run(SearchRun::plan(maze, {m_solver}, {}, {}).first());
    StepNotes notes;
    if (m_solver.info->usesDistance()
        && (m_solver.settings.heuristic != Heuristic::Moves || !maze.grid().isManhattan())) {
        for (Cell cell = 0; cell < maze.grid().surfaceCount(); ++cell)
            notes.remarks.insert(cell, "h=" + Text::figure(run.h(cell)));
    }
    m_question.notes = std::make_shared<const StepNotes>(notes);

    m_rows = StepTable::rowsOf(run);
    run.refresh(Run::Detail::Still);
    m_answer = answerOf(run);
    m_key = pictureOf(run, {}, std::make_shared<const StepNotes>())
                .detached(QRect({}, m_question.geometry().frame()));
}

void ExercisePage::paint(QPainter &painter, QSizeF room, int rows, Side side) const
{
    const double scale =
        std::min(room.width() / exercisePage.width(), room.height() / exercisePage.height());
    painter.save();
    painter.translate((room.width() - scale * exercisePage.width()) / 2, 0);
    painter.scale(scale, scale);
    const QRectF middle(0, paintHeading(painter, side) + 8, exercisePage.width(),
                        rows > 22 ? 230 : 290);
    paintMazeAndRule(painter, middle, side);
    const QRectF last(0, exercisePage.height() - 36, exercisePage.width(), 36);
    paintTable(painter,
               QRectF(middle.bottomLeft() + QPointF(0, 12), last.topRight() - QPointF(0, 10)), rows,
               side);
    painter.setPen(Qt::black);
    paintParagraph(painter, last,
                   side == Side::Key
                       ? m_answer
                       : Text::tr("Route: %1   Cost: %2").arg(QString(66, u'_'), QString(10, u'_')),
                   14);
    painter.restore();
}

double ExercisePage::paintHeading(QPainter &painter, Side side) const
{
    const double width = exercisePage.width();
    painter.setPen(Qt::black);
    paintLine(painter, {0, 0, width - 170, 30}, m_title, 22, Qt::AlignLeft, QFont::Bold);
    paintLine(
        painter, {width - 160, 0, 160, 30},
        (side == Side::Key ? Text::tr("Key to sheet %1") : Text::tr("Sheet %1")).arg(m_number), 16,
        Qt::AlignRight, QFont::Bold);
    // A code would let a student look the answer up, so only the key has it.
    paintLine(painter, {0, 38, width, 26},
              side == Side::Key
                  ? m_code + QStringLiteral("  ·  ") + m_solver.text()
                  : Text::tr("Name: %1   Date: %2").arg(QString(50, u'_'), QString(22, u'_')),
              14, Qt::AlignLeft);
    const QString task =
        Text::tr("Carry out the search below, from the start ▶ to the goal ★. For each step, write "
                 "the cell that is taken and what is waiting afterwards.");
    return 74
           + paintParagraph(painter, {0, 74, width, 200},
                            task + u' ' + conventionsOf(m_solver, m_question.maze), 13);
}

void ExercisePage::paintMazeAndRule(QPainter &painter, const QRectF &area, Side side) const
{
    constexpr double nameSize = 18;
    const QRectF room(area.topLeft() + QPointF(1.6, 1.6) * nameSize,
                      QSizeF(0.5 * area.width(), area.height()) - QSizeF(1.6, 1.6) * nameSize);
    const double cell = Projection::fitting(m_question.geometry().frame(), room.size(), 0.05);
    paintAnnotatedMaze(painter, side == Side::Key ? m_key : m_question, {cell, 2, room.topLeft()},
                       area, nameSize, Theme::print());

    QRectF line(room.right() + 16, room.top(), area.right() - room.right() - 16, area.height());
    painter.setPen(Qt::black);
    for (const QString &text : pseudocodeOf(m_solver).lines) {
        const auto depth = double(text.size() - text.trimmed().size());
        line.translate(
            0, 4 + paintParagraph(painter, line.adjusted(4 * depth, 0, 0, 0), text.trimmed(), 13));
    }
}

void ExercisePage::paintTable(QPainter &painter, const QRectF &area, int rows, Side side) const
{
    const double pitch = std::min(36.0, area.height() / (rows + 1));
    const std::array<double, 4> edges{0, 56, 170, area.width()};
    painter.setPen(QPen(Qt::black, 0.6));
    for (int row = 0; row <= rows + 1; ++row)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()).translated(0, row * pitch));
    for (const double x : edges)
        painter.drawLine(QLineF(x, area.top(), x, area.top() + (rows + 1) * pitch));
    for (int row = 0; row <= rows; ++row) {
        const QStringList blank{QString::number(row)};
        const QStringList texts = row == 0            ? StepTable::titlesFor(m_solver)
                                  : side == Side::Key ? m_rows.value(row - 1, blank)
                                                      : blank;
        for (int column = 0; column < texts.size(); ++column)
            paintLine(painter,
                      {edges[column] + 6, area.top() + row * pitch,
                       edges[column + 1] - edges[column] - 12, pitch},
                      texts[column], 13, Qt::AlignLeft, row == 0 ? QFont::Bold : QFont::Normal);
    }
}
