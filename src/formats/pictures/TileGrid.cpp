#include "formats/pictures/TileGrid.h"

#include <cmath>
#include <functional>
#include <numeric>

namespace {

bool isSame(const Shade &one, const Shade &other)
{
    return one.distanceTo(other) <= sameColourDistance;
}

/// For each place along an axis, in how many of some lines across it the colour changes there.
std::vector<int> changesAlong(const QImage &image, Qt::Orientation along)
{
    const bool isHorizontal = along == Qt::Horizontal;
    const QSize size = isHorizontal ? image.size() : image.size().transposed();
    const int lines = std::min(size.height(), 100);
    std::vector<int> changes(std::size_t(size.width()) + 1);
    for (int index = 0; index < lines; ++index) {
        // The steps are uneven, so as not to fall in with the grid.
        const int line = lines == size.height()
                             ? index
                             : int(std::fmod(index * 0.6180339887, 1.0) * size.height());
        const auto shadeAt = [&](int i) {
            return Shade(isHorizontal ? image.pixel(i, line) : image.pixel(line, i));
        };
        Shade before = shadeAt(0);
        for (int i = 1; i < size.width(); ++i) {
            const Shade here = shadeAt(i);
            changes[i] += int(!isSame(std::exchange(before, here), here));
        }
    }
    return changes;
}

/// Lines across the whole axis, of which the outer ones may be beyond the tiles.
std::optional<Lattice> linesAmong(const std::vector<int> &changes)
{
    const int least = std::max(2, *std::max_element(changes.begin(), changes.end()) / 4);
    std::vector<int> edges;
    std::vector<int> spans;
    for (int i = 0; i < std::ssize(changes); ++i) {
        if (changes[i] >= least && !edges.empty())
            spans.push_back(i - edges.back());
        if (changes[i] >= least)
            edges.push_back(i);
    }
    if (spans.size() < 3)
        return std::nullopt;
    std::sort(spans.begin(), spans.end());
    const int tile = spans[spans.size() * 3 / 4];

    std::vector<double> middles; // of the lines, each of which has an edge on both sides
    int thickness = 0;
    for (std::size_t first = 0, last = 0; first < edges.size(); first = ++last) {
        while (last + 1 < edges.size() && (edges[last + 1] - edges[first]) * 3 <= tile)
            ++last;
        if (last > first) {
            middles.push_back((edges[first] + edges[last]) / 2.0);
            thickness = std::max(thickness, edges[last] - edges[first]);
        }
    }
    if (middles.size() < 2)
        return std::nullopt;
    std::vector<double> steps(middles.size());
    std::adjacent_difference(middles.begin(), middles.end(), steps.begin());
    std::sort(steps.begin() + 1, steps.end());
    const double length = middles.back() - middles.front();
    const double pitch = length / std::round(length / steps[(steps.size() + 1) / 2]);
    const double slack = thickness + 1.0;
    const double first = middles.front() - std::floor((middles.front() + slack) / pitch) * pitch;
    return Lattice{first, pitch, int((double(changes.size()) - 1 + slack - first) / pitch),
                   thickness};
}

/// Takes off the rows or columns at both ends that no line runs through.
void trim(Lattice &lattice, const std::function<bool(int)> &isLined)
{
    int first = 0;
    int end = lattice.cells;
    while (first < end && !isLined(first))
        ++first;
    while (end > first && !isLined(end - 1))
        --end;
    lattice = {lattice.line(first), lattice.pitch, end - first, lattice.thickness};
}

/// The fewest tiles whose edges hold all changes.
int tilesAmong(const std::vector<int> &changes)
{
    const int length = int(changes.size()) - 1;
    const qint64 total = std::accumulate(changes.begin(), changes.end(), qint64(0));
    for (int tiles = 2; tiles * 2 <= length; ++tiles) {
        const double pitch = double(length) / tiles;
        const double tolerance = std::min(1.1, pitch / 5);
        qint64 strays = 0;
        for (int i = 0; i < length && strays * 100 <= total; ++i)
            strays +=
                changes[i] > 0 && std::abs(std::remainder(i, pitch)) > tolerance ? changes[i] : 0;
        if (strays * 100 <= total)
            return tiles;
    }
    return length;
}

} // namespace

std::optional<DetectedGrid> findLinedTiles(const QImage &image)
{
    const std::optional<Lattice> columns = linesAmong(changesAlong(image, Qt::Horizontal));
    const std::optional<Lattice> rows =
        columns ? linesAmong(changesAlong(image, Qt::Vertical)) : std::nullopt;
    if (!rows || std::min(columns->cells, rows->cells) < 2
        || std::min(columns->pitch, rows->pitch) < 5)
        return std::nullopt;
    DetectedGrid grid{*columns, *rows};
    const auto shadeAt = [&](double x, double y) {
        return Shade(image.pixel(
            std::clamp(int(grid.columns.first + x * grid.columns.pitch), 0, image.width() - 1),
            std::clamp(int(grid.rows.first + y * grid.rows.pitch), 0, image.height() - 1)));
    };
    const int middleX = grid.columns.cells / 2;
    const int middleY = grid.rows.cells / 2;
    const Shade line = shadeAt(middleX, middleY - 0.5);
    const auto isLine = [&](double x, double y, const Shade &tile) {
        return isSame(shadeAt(x, y), line) || !isSame(shadeAt(x, y), tile);
    };
    Lattice trimmedColumns = grid.columns;
    trim(trimmedColumns,
         [&](int x) { return isLine(x + 0.5, middleY, shadeAt(x + 0.5, middleY + 0.2)); });
    trim(grid.rows,
         [&](int y) { return isLine(middleX, y + 0.5, shadeAt(middleX + 0.2, y + 0.5)); });
    grid.columns = trimmedColumns;
    if (std::min(grid.columns.cells, grid.rows.cells) < 2)
        return std::nullopt;

    // The same two tiles always have the same between them. In a maze of thin walls they do not.
    constexpr std::size_t mostPairs = 64;
    std::vector<std::array<Shade, 3>> seen;
    const auto isAsBefore = [&](const Shade &before, const Shade &between, const Shade &after) {
        const auto known = std::find_if(seen.begin(), seen.end(), [&](const auto &other) {
            return isSame(other[0], before) && isSame(other[2], after);
        });
        if (known != seen.end())
            return isSame((*known)[1], between);
        seen.push_back({before, between, after});
        return seen.size() <= mostPairs;
    };
    for (int y = 0; y < grid.rows.cells; ++y) {
        for (int x = 0; x < grid.columns.cells; ++x) {
            const Shade tile = shadeAt(x + 0.25, y + 0.25);
            if ((x > 0 && !isAsBefore(shadeAt(x - 0.75, y + 0.25), shadeAt(x, y + 0.5), tile))
                || (y > 0 && !isAsBefore(shadeAt(x + 0.25, y - 0.75), shadeAt(x + 0.5, y), tile)))
                return std::nullopt;
        }
    }
    return grid;
}

std::optional<DetectedGrid> findPlainTiles(const QImage &image)
{
    const double pitch =
        std::min(double(image.width()) / tilesAmong(changesAlong(image, Qt::Horizontal)),
                 double(image.height()) / tilesAmong(changesAlong(image, Qt::Vertical)));
    const QSize cells = (QSizeF(image.size()) / pitch).toSize();
    const QSizeF error = QSizeF(cells) * pitch - image.size();
    if (std::max(std::abs(error.width()), std::abs(error.height())) > 1 + pitch / 10
        || std::min(cells.width(), cells.height()) < 3)
        return std::nullopt;
    return DetectedGrid{{0, double(image.width()) / cells.width(), cells.width()},
                        {0, double(image.height()) / cells.height(), cells.height()}};
}
