#include "formats/BlockGrid.h"

#include "core/Text.h"
#include "formats/EndRules.h"
#include "formats/Weighing.h"

namespace {

double customOf(const QList<Material> &materials, std::string_view walls)
{
    constexpr double oneSidedPoints = -8;
    const auto isWall = [&](const Material &material) {
        return walls.find(material.symbol) != std::string_view::npos;
    };
    double points = 0;
    for (const Material &material : materials)
        points += material.custom / (isWall(material) ? 2 : -2);
    // The two commonest are wall and floor, unless both are usual for the same.
    if (materials.size() > 1 && isWall(materials[0]) == isWall(materials[1])) {
        const double side = isWall(materials[0]) ? 1 : -1;
        points += std::min(materials[0].custom * side, materials[1].custom * side) >= 2
                      ? 0
                      : oneSidedPoints;
    }
    // So are 0 and 1.
    const auto sideOf = [&](QStringView name) {
        const auto found =
            std::find_if(materials.begin(), materials.end(),
                         [&](const Material &material) { return material.name == name; });
        return found == materials.end() ? 0 : isWall(*found) ? 1 : -1;
    };
    return points
           + (materials.size() > 2 && sideOf(u"0") * sideOf(u"1") > 0 ? oneSidedPoints / 2 : 0);
}

} // namespace

Maze BlockGrid::mazeOf(const std::array<CellData, 256> &dataOfSymbol) const
{
    QList<CellData> cellData = walledCells(grid);
    for (int y = 0; y < grid.height(); ++y) {
        CellData *end = std::transform(rows[y].begin(), rows[y].end(), &cellData[grid.cellAt(0, y)],
                                       [&](char symbol) { return dataOfSymbol[uchar(symbol)]; });
        std::fill_n(end, grid.width() - std::ssize(rows[y]), dataOfSymbol[' ']);
    }
    return Maze::fromBlocks(grid, std::move(cellData));
}

Candidate BlockGrid::withWalls(std::string_view walls, Candidate common) const
{
    std::array<CellData, 256> dataOfSymbol{};
    QStringList names;
    QStringList options;
    QStringList floors;
    for (const Material &material : materials) {
        const bool isWall = walls.find(material.symbol) != std::string_view::npos;
        dataOfSymbol[uchar(material.symbol)] = isWall ? CellData::solid() : CellData();
        if (isWall || material.symbol != ' ')
            (isWall ? names : floors).append(Text::quoted(material.name));
        if (isWall)
            options.append(wallOption(material.name));
    }
    common.maze = mazeOf(dataOfSymbol);
    common.label =
        walls.empty() ? Text::tr("No walls") : Text::tr("Walls: %1").arg(names.join(u' '));
    common.options = walls.empty() ? wallOption(QStringLiteral("none")) : options.join(u' ');
    common.custom += customOf(materials, walls);
    if (materials.size() - names.size() > 1)
        common.notes.append(Text::tr("These symbols are taken as free cells: %1.")
                                .arg(floors.mid(0, 12).join(QLatin1String(", "))));
    surveyBorder(common);
    return common;
}

Candidates BlockGrid::withLikelyWalls(const Candidate &common) const
{
    // The materials past the first few go together.
    const int groups = int(std::min<qsizetype>(materials.size(), 4));
    std::vector<std::string> choices;
    for (unsigned set = 0; set < 1U << groups; ++set) {
        std::string walls;
        for (int index = 0; index < materials.size(); ++index) {
            if ((set >> std::min(index, groups - 1) & 1U) != 0)
                walls += materials[index].symbol;
        }
        const bool isWhole = walls.empty() || std::ssize(walls) == materials.size();
        const bool isAllWall = materials.size() == 1 && materials.first().custom > 1;
        if (!isWhole || (materials.size() <= 1 && walls.empty() != isAllWall))
            choices.push_back(walls);
    }
    std::string usualWalls;
    for (const Material &material : materials)
        usualWalls.append(std::size_t(material.custom > 0), material.symbol);
    if (materials.size() > groups && !usualWalls.empty())
        choices.push_back(usualWalls);
    std::stable_sort(choices.begin(), choices.end(),
                     [this](const std::string &a, const std::string &b) {
                         return customOf(materials, a) > customOf(materials, b);
                     });

    // Each takes a byte a cell, so of a large grid only those are built that can win.
    constexpr Cell quickToBuild = 4'000'000;
    constexpr double hopeless = 12;
    Candidates candidates;
    for (const std::string &walls : choices) {
        if (grid.cellCount() > quickToBuild
            && (candidates.size() == 3
                || customOf(materials, choices.front()) - customOf(materials, walls) >= hopeless))
            break;
        Candidate &added = candidates.emplace_back(withWalls(walls, common));
        QStringList names;
        for (const Material &material : materials) {
            if (walls.find(material.symbol) != std::string::npos)
                names.append(Text::quoted(material.name));
        }
        if (!names.isEmpty())
            added.notes.insert(
                common.notes.size(),
                Text::tr("%1 is taken as the wall.").arg(names.join(QLatin1String(", "))));
    }
    return candidates;
}
