#include "render/CellColours.h"

#include "render/Projection.h"

namespace {

using Shading = MazePicture::Shading;

QColor colourOfAge(int age, const MazePicture &picture, const Theme &theme)
{
    const int newest = int(picture.newest) - int(Mark::FirstAge);
    if (picture.shading == Shading::Heat)
        return along(theme.heat, double(age) / (ageMarkCount - 1));
    return along(theme.visited, newest > 0 ? double(age) / newest : 1);
}

QColor colourOfMark(Mark mark, const MazePicture &picture, const Theme &theme, double cellSize)
{
    if (mark >= Mark::FirstAge)
        return colourOfAge(int(mark) - int(Mark::FirstAge), picture, theme);
    if (picture.shading == Shading::Fog && mark == Mark::None)
        return theme.fog;
    if (mark >= Mark::FirstSet)
        return setColour(int(mark) - int(Mark::FirstSet), theme);
    switch (mark) {
    case Mark::Frontier:
        return cellSize < CellColours::smallestDiamond ? theme.frontier : theme.floor;
    case Mark::RuledOut:
        return theme.visited.front();
    case Mark::Uncarved:
        return theme.ruledOut;
    case Mark::Active:
        return activeColour(theme);
    default:
        return theme.floor;
    }
}

} // namespace

CellColours::CellColours(const MazePicture &picture, const Theme &theme, double cellSize)
{
    // The grain of the walls fades out with distance, before it can turn into noise.
    const bool isFar = cellSize < Projection::smallestWalled;
    const double haze = isFar && !picture.maze.hasBlocks() ? 0.2 : 0;
    const double grain = std::clamp(cellSize - 0.3, 0.0, 0.8);

    for (int index = 0; index < (picture.marks.empty() ? 1 : 256); ++index) {
        const Mark mark = Mark(index);
        const QColor base = colourOfMark(mark, picture, theme, cellSize);
        std::array<QRgb, groundCount> &row = m_table[index];
        row.fill(base.rgb());
        if (picture.shading == Shading::Fog && mark == Mark::None)
            continue;
        const bool isBare = base == theme.floor;
        const double ownHaze = isBare ? haze : haze / 3;
        row[CellData::solidCost] = (picture.maze.isOutlined() ? theme.panel : theme.wall).rgb();
        for (int cost = 2; picture.maze.hasTerrain() && cost <= CellData::highestCost; ++cost) {
            const QColor ground =
                terrainColour(cost, isBare ? Ground::Untouched : Ground::Visited, theme);
            const bool keepsColour =
                isBare || (picture.shading != Shading::Heat && mark != Mark::Frontier);
            row[cost] =
                mixed(keepsColour ? ground : mixed(base, ground, 0.3), theme.wall, ownHaze).rgb();
        }
        for (int walls = 0; haze > 0 && walls <= 2; ++walls)
            row[firstPlainGround + walls] =
                mixed(base, theme.wall, ownHaze * (1 + grain * (walls - 1))).rgb();
    }

    for (int cost = 0; cost <= CellData::highestCost; ++cost) {
        for (unsigned bits = 0; bits < DirectionSet::combinations; ++bits) {
            const DirectionSet exits = DirectionSet::fromBits(bits);
            const int walls = ((DirectionSet(Direction::North) | Direction::West) - exits).count();
            m_grounds[CellData(exits, cost).bits()] =
                std::uint8_t(cost == 1 ? firstPlainGround + walls : cost);
        }
    }
}

QColor terrainColour(int cost, Ground ground, const Theme &theme)
{
    // On screen each untouched cost is paler than any visited one. On paper the costs get the whole
    // range, from which the picture reader tells them apart.
    const double share = ground == Ground::Visited ? 0.42 + 0.035 * cost
                         : theme.isForPaper        ? 0.14 + 0.05 * cost
                                                   : 0.15 + 0.026 * cost;
    return mixed(theme.floor, theme.terrain, share);
}

QColor setColour(int index, const Theme &theme)
{
    const int hue = index * 360 / setMarkCount;
    return (theme.isDark ? QColor::fromHsl(hue, 130, 70 + index % 2 * 25)
                         : QColor::fromHsl(hue, 190, 205 - index % 2 * 25))
        .toRgb();
}

QColor activeColour(const Theme &theme)
{
    return theme.visited.back();
}
