#pragma once

#include "search/FrontierSearch.h"
#include "search/Observers.h"

/// Tells each cell that is expanded, with its distance.
template<typename Visit>
struct FloodReporter : Unwatched
{
    Visit &visit;
    qint64 distance = 0;

    void expanded(const auto & /*topology*/, CellWithParent entry, DirectionSet /*found*/)
    {
        visit(entry.cell(), distance);
    }
};

template<typename Topology, typename Visit>
void floodOn(const Maze &maze, std::span<const Cell> sources, const Progress &progress,
             Visit &visit)
{
    SearchState<Topology> state(maze);
    for (const Cell goal : maze.goals())
        state.setGoal(goal, false);
    FloodReporter<Visit> reporter{{}, visit};
    FrontierSearch<QueueFrontier<Topology>, Topology, FloodReporter<Visit>> search(
        maze, {}, reporter, std::move(state), sources);
    constexpr Steps reportEvery = 1 << 18;
    for (Steps nextReport = 0; !search.isDone(); ++reporter.distance) {
        // Between layers, the queue holds exactly the cells at the next distance.
        for (Steps left = search.counters().frontier; left > 0; left -= reportEvery) {
            search.advance(std::min(left, reportEvery));
            if (search.steps() >= nextReport) {
                progress.report(search.steps(), maze.freeCells());
                nextReport += reportEvery;
            }
        }
    }
}

/// Breadth-first search that stops at no goal. Calls `visit(cell, distance)` for each cell that can
/// be reached from the sources, the nearest first.
template<typename Visit>
void flood(const Maze &maze, std::span<const Cell> sources, const Progress &progress, Visit visit)
{
    withTopologyOf(maze.grid(), [&](auto topology) {
        floodOn<typename decltype(topology)::type>(maze, sources, progress, visit);
    });
}
