#include "formats/pictures/Tiles.h"

#include "formats/BlockGrid.h"
#include "formats/pictures/PictureMarks.h"
#include "formats/pictures/TileGrid.h"

namespace {

class TileReader
{
public:
    TileReader(const QImage &image, const DetectedGrid &lines)
        : m_image(image)
        , m_lines(lines)
        , m_blocks{lines.grid(), {}}
        , m_symbols(std::size_t(m_blocks.grid.cellCount()), 0)
    {
    }

    /// Nothing unless the tiles are of a few flat colours.
    Candidates read(const ReadOptions &options)
    {
        constexpr std::size_t mostColours = 8;
        const Grid &grid = m_blocks.grid;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            readTile(cell);
            if (m_colours.size() > mostColours || m_marks.size() > 4 + grid.cellCount() / 50)
                return {};
        }
        for (int y = 0; y < grid.height(); ++y)
            m_blocks.rows.push_back(
                std::string_view(m_symbols).substr(grid.cellAt(0, y), grid.width()));
        sortOutColours();
        if (m_blocks.materials.size() < 2)
            return {};

        Candidate common;
        common.notes = {
            Text::tr("The picture is read as a grid of %1 cells.").arg(Text::size(grid.size()))};
        takeMarksAsEnds(m_marks, common);
        if (isByCs50() && common.marked.isComplete())
            std::swap(*common.marked.start, common.marked.goals.first());
        Candidates candidates = options.walls.isEmpty() ? m_blocks.withLikelyWalls(common)
                                                        : withGivenWalls(options, common);
        for (Candidate &candidate : candidates) {
            if (hasLooseRoute(candidate))
                candidate.endsDoubt =
                    Text::tr("A route seems to be drawn in, but its ends are not marked.");
        }
        return candidates;
    }

private:
    Candidates withGivenWalls(const ReadOptions &options, const Candidate &common) const
    {
        std::string walls;
        for (const Material &material : m_blocks.materials) {
            if (options.walls.contains(material.name, Qt::CaseInsensitive))
                walls += material.symbol;
        }
        return walls.empty() ? Candidates() : Candidates{m_blocks.withWalls(walls, common)};
    }

    /// Whether the floor has a second colour that does not run from corner to corner.
    bool hasLooseRoute(const Candidate &candidate) const
    {
        const std::span<const CellData> cellData = candidate.maze.cellData();
        const auto first =
            std::find_if_not(cellData.begin(), cellData.end(), std::mem_fn(&CellData::isSolid));
        const auto last =
            std::find_if_not(cellData.rbegin(), cellData.rend(), std::mem_fn(&CellData::isSolid));
        const auto isColoured = [&](std::ptrdiff_t cell) {
            return m_colours[m_symbols[cell] - 'A'].shade.isColoured();
        };
        return m_blocks.materials.size() > 2 && candidate.marked.isEmpty()
               && candidate.gaps.size() != 2 && first != cellData.end()
               && !(isColoured(first - cellData.begin()) && isColoured(cellData.rend() - last - 1));
    }

    struct Colour
    {
        Shade shade;
        qint64 count = 0;
        Cell first = 0;
    };

    Shade shadeAt(QPoint tile, double across, double down) const
    {
        return Shade(m_image.pixel(
            std::clamp(int(m_lines.columns.line(tile.x()) + across * m_lines.columns.pitch), 0,
                       m_image.width() - 1),
            std::clamp(int(m_lines.rows.line(tile.y()) + down * m_lines.rows.pitch), 0,
                       m_image.height() - 1)));
    }

    /// A tile has the colour of its corners. What differs in its middle is a mark.
    void readTile(Cell cell)
    {
        const QPoint tile = m_blocks.grid.pointOf(cell);
        const bool isLarge = m_lines.columns.pitch >= 12;
        const Shade shade = isLarge ? shadeAt(tile, 0.2, 0.2) : shadeAt(tile, 0.5, 0.5);
        auto colour = std::find_if(m_colours.begin(), m_colours.end(), [&](const Colour &known) {
            return known.shade.distanceTo(shade) <= sameColourDistance;
        });
        if (colour == m_colours.end())
            colour = m_colours.insert(colour, {shade, 0, cell});
        ++colour->count;
        m_symbols[cell] = char('A' + (colour - m_colours.begin()));
        for (int probe = 0; isLarge && probe < 25; ++probe) {
            const int row = probe / 5;
            const Shade inner = shadeAt(tile, 0.3 + 0.1 * (probe % 5), 0.3 + 0.1 * row);
            if (inner.distanceTo(shade) > 3 * sameColourDistance)
                return m_marks.append({inner.isColoured() ? hueOf(inner) : MarkKind::Blot, cell});
        }
    }

    /// A colour that only one tile has is a mark. Among the rest, dark is the usual wall, and a
    /// colour a route or the cells that were explored.
    void sortOutColours()
    {
        std::vector<std::pair<char, Colour>> materials;
        for (char symbol = 'A'; const Colour &colour : m_colours) {
            if (colour.count <= (colour.shade.isColoured() && m_lines.columns.pitch < 3 ? 4 : 1)
                && m_colours.size() > 2)
                m_marks.append({colour.shade.isColoured() ? hueOf(colour.shade) : MarkKind::Blot,
                                colour.first});
            else
                materials.emplace_back(symbol, colour);
            ++symbol;
        }
        std::sort(materials.begin(), materials.end(), [](const auto &a, const auto &b) {
            return a.second.shade.grey() < b.second.shade.grey();
        });
        for (std::size_t rank = 0; rank < materials.size(); ++rank) {
            const auto &[symbol, colour] = materials[rank];
            const bool isLightest = rank + 1 == materials.size();
            const QString name = rank == 0    ? QStringLiteral("dark")
                                 : isLightest ? QStringLiteral("light")
                                              : colour.shade.colour().name();
            const bool isDarkGrey = !colour.shade.isColoured() && colour.shade.grey() < 140;
            m_blocks.materials.append({symbol, name, colour.count,
                                       isDarkGrey                                ? 2.0
                                       : isLightest && materials.size() > 2      ? -6.0
                                       : isLightest || colour.shade.isColoured() ? -2.0
                                                                                 : 0});
        }
        std::stable_sort(m_blocks.materials.begin(), m_blocks.materials.end(),
                         [](const Material &a, const Material &b) { return a.count > b.count; });
    }

    /// Its start is red and its goal this very green.
    bool isByCs50() const
    {
        return std::any_of(m_colours.begin(), m_colours.end(), [](const Colour &colour) {
            return colour.shade.distanceTo(Shade(qRgb(0, 171, 28))) < 12;
        });
    }

    const QImage &m_image;
    DetectedGrid m_lines;
    BlockGrid m_blocks;
    std::string m_symbols;
    std::vector<Colour> m_colours;
    QList<PictureMark> m_marks;
};

} // namespace

Candidates readTiles(const QImage &image, const DetectedGrid &lines, const ReadOptions &options)
{
    return TileReader(image, lines).read(options);
}

Candidates readLinedTiles(const QImage &image, const ReadOptions &options)
{
    const std::optional<DetectedGrid> lines = findLinedTiles(image);
    return lines ? readTiles(image, *lines, options) : Candidates();
}

Candidates readPlainTiles(const QImage &image, const ReadOptions &options)
{
    const std::optional<DetectedGrid> lines = findPlainTiles(image);
    if (!lines)
        return {};
    Candidates candidates = readTiles(image, *lines, options);

    if (!candidates.isEmpty()
        && !isMadeOfSingleBlocks(candidates.first().maze, lines->columns.pitch))
        return {};
    return candidates;
}
