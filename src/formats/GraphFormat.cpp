#include "formats/GraphFormat.h"

#include "core/Shapes.h"
#include "search/GoalDistance.h"

#include <QIODevice>

#include <charconv>

void writeGraph(QIODevice &device, const Maze &maze, const Progress &progress, NeighbourOrder order)
{
    const Grid &grid = maze.grid();
    QByteArray text = QByteArray("mazerace-graph 1 ") + infoOf(grid.shape()).id + ' ';
    const auto put = [&text](std::initializer_list<qint64> numbers) {
        for (std::array<char, 20> digits{}; const qint64 number : numbers) {
            const char *end =
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
            text.append(digits.data(), end - digits.data()).append(' ');
        }
    };
    put({grid.width(), grid.height()});
    text.back() = '\n';
    put({grid.cellCount(), maze.start(), maze.goals().size()});
    for (const Cell goal : maze.goals())
        put({goal});
    text.back() = '\n';

    const GoalDistance distance(maze);
    order = order.on(grid.sideCount());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const QPoint point = grid.pointOf(cell);
        put({point.x(), point.y(), maze.cost(cell), distance.from(cell), maze.exits(cell).count()});
        for (const Direction side : order) {
            if (maze.exits(cell).contains(side))
                put({maze.neighbour(cell, side)});
        }
        text.back() = '\n';
        if (text.size() >= 1 << 20 || cell + 1 == grid.cellCount()) {
            progress.report(cell, grid.cellCount());
            device.write(text);
            text.resize(0);
        }
    }
}
