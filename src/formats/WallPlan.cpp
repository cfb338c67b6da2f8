#include "formats/WallPlan.h"

#include "core/Text.h"

Candidate WallPlan::build() &&
{
    Candidate built;
    int disagreements = 0;
    Square *square = m_squares.data();
    const auto reconcile = [&](Square &a, Direction side, Square &b) {
        if (a.exits().contains(side) == b.exits().contains(opposite(side))) [[likely]]
            return;
        ++disagreements;
        a = Square(a.exits() - side, a.cost());
        b = Square(b.exits() - opposite(side), b.cost());
    };
    for (int y = 0; y < m_grid.height(); ++y) {
        for (int x = 0; x < m_grid.width(); ++x, ++square) {
            const DirectionSet inward = m_grid.inward({x, y});
            if (inward != DirectionSet::all()) [[unlikely]] {
                built.gaps.insert(built.gaps.size(), (square->exits() - inward).count(),
                                  m_grid.cellAt(x, y));
                *square = Square(square->exits() & inward, square->cost());
            }
            if (x > 0)
                reconcile(*square, Direction::West, square[-1]);
            if (y > 0)
                reconcile(*square, Direction::North, square[-m_grid.width()]);
        }
    }
    built.maze = Maze(m_grid, std::move(m_squares));
    if (disagreements > 0)
        built.notes.append(
            Text::tr("The two sides of %Ln wall(s) disagree; each is taken as a wall.", nullptr,
                     disagreements));
    return built;
}
