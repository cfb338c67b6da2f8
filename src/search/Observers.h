#pragma once

#include "core/Engine.h"
#include "core/Mark.h"
#include "core/Maze.h"
#include "core/ZeroedArray.h"
#include "search/CellWithParent.h"

// A solver tells an observer about each step. The observer is a template parameter, so that a run
// that nobody watches pays nothing for it.

struct Unwatched
{
    static void found(Cell /*cell*/) {}
    static void expanded(const auto & /*topology*/, CellWithParent /*entry*/,
                         DirectionSet /*found*/)
    {
    }
    static void revisited(Cell /*cell*/) {}
    static void ruledOut(Cell /*cell*/) {}
    static void restarted() {}
};

/// What a watched search has done to each cell.
class Recording
{
public:
    /// Exact figures take eight bytes a cell, so larger mazes keep only their marks.
    static constexpr Cell exactLimit = 2048 * 2048;

    struct Figures
    {
        std::uint32_t visit;         ///< from 1; 0 for a cell that is not yet visited
        std::uint32_t distance : 28; ///< the length of the way by which it was reached
        std::uint32_t wayBack : 4;   ///< packed

        DirectionSet toParent() const { return PackedSide::unpack(wayBack); }
    };

    enum class Distance { Cost, Moves };

    /// Ages are spread over `length` steps.
    Recording(const Maze &maze, Steps length, Distance distance = Distance::Cost)
        : m_maze(maze)
        , m_countsCost(distance == Distance::Cost && maze.hasTerrain())
        , m_marks(maze.grid().cellCount())
        , m_figures(maze.grid().cellCount() <= exactLimit ? maze.grid().cellCount() : 0)
        , m_agePerStep((std::uint64_t(ageMarkCount - 1) << ageFraction)
                       / std::uint64_t(std::max<Steps>(length, 1)))
    {
    }

    std::span<const Mark> marks() const { return m_marks.items(); }
    Mark newestAge() const { return Mark(int(Mark::FirstAge) + (m_age >> ageFraction)); }
    /// Nothing for a cell that is not yet visited, and above exactLimit.
    std::optional<Figures> figures(Cell cell) const
    {
        return m_figures.isEmpty() || m_figures[cell].visit == 0 ? std::nullopt
                                                                 : std::optional(m_figures[cell]);
    }
    /// The length of the way to a cell whose parent is visited. Nothing above exactLimit.
    std::optional<qint64> distance(CellWithParent entry) const
    {
        if (m_figures.isEmpty())
            return std::nullopt;
        if (entry.wayBack().isEmpty())
            return 0;
        const Cell parent = m_maze.neighbour(entry.cell(), entry.wayBack().first());
        return m_figures[parent].distance + (m_countsCost ? m_maze.cost(entry.cell()) : 1);
    }

    void found(Cell cell) { m_marks[cell] = Mark::Frontier; }
    void expanded(const auto &topology, CellWithParent entry, DirectionSet found)
    {
        // Where there is no new neighbour the mark lands on the cell itself, and is overwritten.
        const Cell cell = entry.cell();
        topology.forSides(cell, found, [&](Direction side, std::ptrdiff_t next) {
            m_marks[cell + (next - cell) * int(found.contains(side))] = Mark::Frontier;
        });
        visited(entry);
    }
    void visited(CellWithParent entry)
    {
        const Cell cell = entry.cell();
        revisited(cell);
        ++m_visits;
        if (const std::optional<qint64> reached = distance(entry))
            m_figures[cell] = {m_visits, std::uint32_t(*reached),
                               PackedSide::pack(entry.wayBack())};
    }
    /// A step that takes a cell again. It has a number too.
    void repeated(Cell cell)
    {
        revisited(cell);
        ++m_visits;
    }
    void revisited(Cell cell)
    {
        m_age += m_agePerStep;
        m_marks[cell] = newestAge();
    }
    void ruledOut(Cell cell) { m_marks[cell] = Mark::RuledOut; }
    /// What earlier rounds visited stays in sight, as if visited first of all.
    void restarted()
    {
        if (m_visits == 0)
            return;
        for (Mark &mark : m_marks.items())
            mark = mark == Mark::None ? Mark::None : Mark::RuledOut;
    }

private:
    static constexpr int ageFraction = 48;

    Maze m_maze;
    bool m_countsCost;
    ZeroedArray<Mark> m_marks;
    ZeroedArray<Figures> m_figures;
    std::uint64_t m_agePerStep;
    std::uint64_t m_age = 0;
    std::uint32_t m_visits = 0;
};
