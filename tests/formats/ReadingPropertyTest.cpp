#include "Drawing.h"
#include "generate/Recipe.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/Readings.h"
#include "support/TestMain.h"

#include <QGuiApplication>
#include <QRandomGenerator>

using enum Direction;

enum class Kind { Perfect, Loops, OpenRoom, Scattered, Unsolvable };
enum class Ends { Marked, Gaps, Corners };

/// A file, and the maze that it means.
struct Sample
{
    QByteArray bytes;
    Maze maze;
};

/// Takes the walls of one maze and writes them in one style, with none of the product's writers.
class Scribe
{
public:
    explicit Scribe(quint32 seed)
        : m_random(seed)
        , m_kind(Kind(seed % 5))
    {
        // Mostly small, where there is least to go by.
        const int most = seed % 41 == 0 ? 200 : seed % 3 == 0 ? 6 : 24;
        const QSize size(m_random.bounded(2, most + 1), m_random.bounded(2, most + 1));
        m_maze = m_kind == Kind::OpenRoom || m_kind == Kind::Scattered
                     ? Maze::empty(Grid(size))
                     : generate({size, &allGenerators()[m_random.bounded(4)], seed,
                                 m_kind == Kind::Loops ? 50 : 0});
        if (m_kind == Kind::Unsolvable) {
            const int cut = m_random.bounded(size.height() - 1);
            for (int x = 0; x < size.width(); ++x)
                m_maze.setPassage(m_maze.grid().cellAt(x, cut), South, false);
        }
    }

    Sample blocks()
    {
        static const QList<QStringList> alphabets{
            {"#", " ", "S", "G"}, {"#", ".", "S", "E"}, {"@", "-", "S", "T"}, {"X", "O", "B", "E"},
            {"*", " ", "A", "B"}, {"█", " ", "S", "F"}, {"0", " ", "S", "G"}, {"W", "C", "S", "E"}};
        return asSymbols(alphabets[m_random.bounded(int(alphabets.size()))], "");
    }

    Sample matrix()
    {
        const bool usesWords = m_random.bounded(4) == 0;
        QStringList symbols =
            usesWords ? QStringList{"true", "false", "2", "3"} : QStringList{"1", "0", "2", "3"};
        if (m_random.bounded(2) == 0)
            symbols.swapItemsAt(0, 1);
        return asSymbols(symbols,
                         QStringList{",", " ", "\t", ""}[m_random.bounded(usesWords ? 3 : 4)]);
    }

    Sample posts()
    {
        const QString post = m_random.bounded(2) == 0 ? "+" : "*";
        return asLines([&](DirectionSet) { return post; }, "-", "|");
    }

    Sample boxes()
    {
        showCellSize();
        return asLines(
            [](DirectionSet arms) { return QString(" ╵╶└╷│┌├╴┘─┴┐┤┬┼").mid(arms.bits(), 1); }, "─",
            "│");
    }

    Sample underscores()
    {
        showCellSize();
        const Grid &grid = m_maze.grid();
        QByteArray text = ' ' + QByteArray(2 * grid.width() - 1, '_');
        for (Cell cell = 0; cell < grid.cellCount(); ++cell)
            text += QByteArray(cell % grid.width() == 0 ? "\n|" : "")
                    + "_ "[m_maze.exits(cell).contains(South)]
                    + "| "[m_maze.exits(cell).contains(East)];
        return {text, m_maze};
    }

    Sample hexDigits()
    {
        const Grid &grid = m_maze.grid();
        placeMarks(m_maze);
        QByteArray text;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell)
            text += "0123456789ABCDEF"[15 - m_maze.exits(cell).bits()]
                    + QByteArray((cell + 1) % grid.width() == 0 ? "\n" : "");
        for (const Cell end : {m_maze.start(), m_maze.goals().first()})
            text += '\n' + Text::point(grid.pointOf(end)).toLatin1();
        return {text, m_maze};
    }

    Sample cellTable()
    {
        QByteArray text = "  cell  ,E,W,N,S";
        for (Cell cell = 0; cell < m_maze.grid().cellCount(); ++cell) {
            text +=
                "\n\"("
                + Text::point(m_maze.grid().pointOf(cell).transposed() + QPoint(1, 1)).toLatin1()
                + ")\"";
            for (const Direction side : {East, West, North, South})
                text += m_maze.exits(cell).contains(side) ? ",1" : ",0";
        }
        return {text, m_maze};
    }

    Sample linePicture()
    {
        Style style{m_random.bounded(1, 4),
                    m_maze.grid().cellCount() > 2000 ? 6 : m_random.bounded(6, 20)};
        if (m_random.bounded(2) == 0)
            std::swap(style.ink, style.paper);
        return {encoded(drawn(m_maze, style), "bmp"), m_maze};
    }

    Sample pixels() { return asTiles(1, 0); }
    Sample linedTiles()
    {
        return asTiles(m_maze.grid().cellCount() > 2000 ? 6 : m_random.bounded(8, 30), 1);
    }

private:
    /// A style without posts needs a wall next to the border, or the same file is a coarser maze
    /// too.
    void showCellSize()
    {
        m_maze.setPassage(0, East, false);
        m_maze.setPassage(m_maze.grid().width() - 1, South, false);
    }

    /// The start above the cut of an unsolvable maze, and the goal below it.
    void placeMarks(Maze &maze, int inset = 0)
    {
        const auto freeIn = [&](int y) {
            Cell cell = 0;
            do
                cell = maze.grid().cellAt(m_random.bounded(inset, maze.grid().width() - inset), y);
            while (maze.isSolid(cell));
            return cell;
        };
        maze.setStart(freeIn(inset));
        maze.setGoals({freeIn(maze.grid().height() - 1 - inset)});
    }

    Maze asBlocks(Ends ends, int border)
    {
        const Grid &cells = m_maze.grid();
        const Grid grid(cells.size() * 2 + QSize(1, 1) * (2 * border - 1));
        QList<CellData> cellData(grid.cellCount(), CellData::solid());
        const QRect inside = grid.rect().adjusted(border, border, -border, -border);
        for (Cell cell = 0; cell < cells.cellCount(); ++cell) {
            const QPoint at = cells.pointOf(cell) * 2 + inside.topLeft();
            cellData[grid.cellAt(at)] = CellData();
            for (const Direction side : m_maze.exits(cell))
                cellData[grid.cellAt(at + stepOf(side))] = CellData();
        }
        const Cell first = grid.cellAt(inside.topLeft());
        const Cell last = grid.cellAt(inside.bottomRight());
        for (Cell cell = first + 1;
             cell < last && (m_kind == Kind::OpenRoom || m_kind == Kind::Scattered); ++cell) {
            if (inside.contains(grid.pointOf(cell)))
                cellData[cell] = m_kind == Kind::Scattered && m_random.bounded(5) == 0
                                     ? CellData::solid()
                                     : CellData();
        }
        const int outward = ends == Ends::Gaps ? grid.width() : 0;
        cellData[first - outward] = cellData[last + outward] = CellData();
        Maze maze = Maze::fromBlocks(grid, cellData);
        maze.setStart(first - outward);
        maze.setGoals({last + outward});
        if (ends == Ends::Marked)
            placeMarks(maze, border);
        return maze;
    }

    /// Such a file is, byte for byte, an ordinary maze in the other polarity.
    static bool isWalledWhenSwapped(const Maze &maze)
    {
        int onBorder = 0;
        for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
            onBorder +=
                int(maze.isSolid(cell)
                    && maze.grid().inward(maze.grid().pointOf(cell)) != DirectionSet::all());
        return onBorder <= 2;
    }

    /// 0 for a wall, 1 for the floor, 2 for the start and 3 for the goal.
    static int roleOf(const Maze &maze, Cell cell, Ends ends)
    {
        return ends == Ends::Marked && cell == maze.start() ? 2
               : ends == Ends::Marked && maze.isGoal(cell)  ? 3
                                                            : int(!maze.isSolid(cell));
    }

    Sample asSymbols(const QStringList &symbols, const QString &separator)
    {
        const auto ends = Ends(m_random.bounded(3));
        // Without a border, a floor of spaces would not show where the maze ends.
        Maze maze = asBlocks(
            ends, int(ends == Ends::Gaps || symbols[1] == " " || m_random.bounded(2) == 0));
        if (isWalledWhenSwapped(maze))
            maze = asBlocks(ends, 1);
        QString text;
        for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
            text += symbols[roleOf(maze, cell, ends)]
                    + ((cell + 1) % maze.grid().width() == 0 ? "\n" : separator);
        return {text.toUtf8(), maze};
    }

    Sample asTiles(int pitch, int line)
    {
        const auto ends = Ends(m_random.bounded(3));
        const Maze maze = asBlocks(ends, 1);
        std::array<QColor, 4> colours{QColor(30, 30, 30), QColor(245, 245, 245), Qt::green,
                                      Qt::red};
        if (m_random.bounded(2) == 0)
            std::swap(colours[0], colours[1]);
        QImage image(maze.grid().size() * pitch + QSize(line, line), QImage::Format_RGB32);
        image.fill(m_random.bounded(2) == 0 ? Qt::black : Qt::gray);
        QPainter painter(&image);
        for (Cell cell = 0; cell < maze.grid().cellCount(); ++cell)
            painter.fillRect(QRect(maze.grid().pointOf(cell) * pitch + QPoint(line, line),
                                   QSize(pitch - line, pitch - line)),
                             colours[roleOf(maze, cell, ends)]);
        painter.end();
        return {encoded(image, "bmp"), maze};
    }

    Sample asLines(const std::function<QString(DirectionSet)> &postWith, const QString &dash,
                   const QString &bar)
    {
        const Grid &grid = m_maze.grid();
        placeMarks(m_maze);
        const auto hasWall = [&](QPoint cell, Direction side) {
            return grid.contains(cell) ? !m_maze.exits(grid.cellAt(cell)).contains(side)
                                       : grid.contains(cell + stepOf(side));
        };
        const int width = m_random.bounded(1, 4);
        QString text;
        for (int y = 0; y <= grid.height(); ++y) {
            QString cells;
            for (int x = 0; x <= grid.width(); ++x) {
                const auto arms =
                    DirectionSet::of(hasWall({x, y - 1}, West), hasWall({x, y}, North),
                                     hasWall({x, y}, West), hasWall({x - 1, y}, North));
                text += postWith(arms) + (arms.contains(East) ? dash : " ").repeated(width);
                const Cell cell = grid.contains({x, y}) ? grid.cellAt(x, y) : -1;
                cells += (arms.contains(South) ? bar : " ")
                         + QString(cell == m_maze.start() ? "S"
                                   : m_maze.isGoal(cell)  ? "G"
                                                          : "")
                               .leftJustified(width);
            }
            text += '\n' + cells + '\n';
        }
        return {text.toUtf8(), m_maze};
    }

    QRandomGenerator m_random;
    Kind m_kind;
    Maze m_maze;
};

using Writing = Sample (Scribe::*)();

class ReadingPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void aMazeIsReadRightOrRefused_data()
    {
        QTest::addColumn<Writing>("write");
        QTest::addColumn<int>("mostRefusedPercent");
        QTest::newRow("blocks") << &Scribe::blocks << 3;
        QTest::newRow("matrix") << &Scribe::matrix << 10;
        QTest::newRow("posts") << &Scribe::posts << 0;
        QTest::newRow("boxes") << &Scribe::boxes << 0;
        QTest::newRow("underscores") << &Scribe::underscores << 0;
        QTest::newRow("hex digits") << &Scribe::hexDigits << 0;
        QTest::newRow("cell table") << &Scribe::cellTable << 0;
        QTest::newRow("line picture") << &Scribe::linePicture << 3;
        QTest::newRow("pixels") << &Scribe::pixels << 30;
        QTest::newRow("lined tiles") << &Scribe::linedTiles << 18;
    }
    void aMazeIsReadRightOrRefused()
    {
        QFETCH(const Writing, write);
        QFETCH(const int, mostRefusedPercent);
        const int count = qEnvironmentVariableIsSet("MAZERACE_SAMPLES")
                              ? qEnvironmentVariableIntValue("MAZERACE_SAMPLES")
                              : 250;
        int refused = 0;
        for (int seed = 0; seed < count; ++seed) {
            const Sample sample = (Scribe(seed).*write)();
            Maze read = sample.maze;
            const auto failure = failureOf([&] { read = readMaze(sample.bytes).maze; });
            refused += int(failure.has_value());
            VERIFY_FOR(seed, read == sample.maze);
        }
        qInfo("%.1f%% refused", 100.0 * refused / count);
        QVERIFY(refused * 100 <= mostRefusedPercent * count);
    }
};

MAZERACE_TEST(ReadingPropertyTest, QGuiApplication)
#include "ReadingPropertyTest.moc"
