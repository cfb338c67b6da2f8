#include "formats/WallPlan.h"

#include "core/Text.h"

Candidate WallPlan::build() &&
{
    Candidate built;
    int disagreements = 0;
    CellData *data = m_cellData.data();
    const auto reconcile = [&](CellData &a, Direction side, CellData &b) {
        if (a.exits().contains(side) == b.exits().contains(opposite(side))) [[likely]]
            return;
        ++disagreements;
        a = CellData(a.exits() - side, a.cost());
        b = CellData(b.exits() - opposite(side), b.cost());
    };
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = 0; x < m_grid.width(); ++x, ++data) {
            const DirectionSet inward = m_grid.inward({x, y});
            if (inward != DirectionSet::all()) [[unlikely]] {
                built.gaps.insert(built.gaps.size(), (data->exits() - inward).count(),
                                  m_grid.cellAt(x, y));
                *data = CellData(data->exits() & inward, data->cost());
            }
            if (x > 0)
                reconcile(*data, Direction::West, data[-1]);
            if (y > 0)
                reconcile(*data, Direction::North, data[-m_grid.width()]);
        }
    }
    built.maze = Maze(m_grid, std::move(m_cellData));
    if (disagreements > 0)
        built.notes.append(
            Text::tr("The two sides of %Ln wall(s) disagree; each is taken as a wall.", nullptr,
                     disagreements));
    return built;
}
