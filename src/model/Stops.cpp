#include "model/Stops.h"

#include "generate/MazeCode.h"

namespace {

/// No file may name a program, since opening it would run the program.
QList<SolverChoice> withoutPrograms(QList<SolverChoice> solvers)
{
    solvers.removeIf([](const SolverChoice &solver) { return solver.program != nullptr; });
    return solvers;
}

} // namespace

Stop stopOf(const MazeModel &model, const MazeDisplay &display)
{
    const Race &race = model.race();
    Stop stop;
    if (model.document().code().isEmpty())
        stop.maze = model.maze();
    else
        stop.recipe = model.document().recipe();
    stop.solvers = race.isOfSolvers() ? withoutPrograms(race.solvers()) : QList<SolverChoice>();
    stop.showsBuilding = race.isBuilding() && stop.recipe;
    stop.order = race.order();
    stop.step =
        model.playback().isAtEnd() ? std::nullopt : std::optional(model.playback().target());
    stop.overlays = display.overlays();
    stop.showsHeat = model.showsHeat();
    stop.isQuiz = model.isOn(MazeModel::Mode::Quiz);
    return stop;
}

void showStop(const Stop &stop, MazeModel &model, MazeDisplay &display)
{
    model.cancelNewMaze();
    display.setOverlays(stop.overlays);
    if (!hasMazeOf(stop, model))
        stop.recipe ? model.generate(*stop.recipe) : model.open({*stop.maze});
    model.whenMazeIsThere([stop, &model] {
        model.clear();
        model.setMode(MazeModel::Mode::Editing, false);
        model.setMode(MazeModel::Mode::Fog, false);
        model.setMode(MazeModel::Mode::Heat, stop.showsHeat);
        model.setOrder(stop.order);
        if (stop.showsBuilding) {
            model.watchBuilding(stop.position());
        } else if (!stop.solvers.isEmpty()) {
            model.search(stop.solvers, stop.position());
            model.setMode(MazeModel::Mode::Quiz, stop.isQuiz);
        }
    });
}

bool hasMazeOf(const Stop &stop, const MazeModel &model)
{
    return stop.recipe ? model.document().code() == codeOf(*stop.recipe)
                       : stop.maze == model.maze();
}

bool isOnShow(const Stop &stop, const MazeModel &model)
{
    return hasMazeOf(stop, model)
           && (stop.solvers.isEmpty()
               || (withoutPrograms(model.race().solvers()) == stop.solvers
                   && model.race().order() == stop.order.on(model.maze().grid().sideCount())));
}
