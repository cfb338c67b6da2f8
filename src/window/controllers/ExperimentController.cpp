#include "window/controllers/ExperimentController.h"

#include "ui_MainWindow.h"

ExperimentController::ExperimentController(const WindowParts &parts, const MazeController &mazes,
                                           SolverController &solvers)
    : Controller(parts)
    , m_solvers(solvers)
{
    on(ui().experiment, [this, &mazes] {
        ExperimentWindow &shown = experimentWindow();
        if (!shown.isVisible())
            shown.fillIn(mazes.settings(),
                         model().race().solvers().size() > 1 ? model().race().solvers()
                                                             : m_solvers.racers(),
                         model().race().order());
        shown.show();
        shown.raise();
        shown.activateWindow();
    });
}

ExperimentWindow &ExperimentController::experimentWindow()
{
    if (m_window)
        return *m_window;
    m_window = std::make_unique<ExperimentWindow>();
    m_window->setAttribute(Qt::WA_QuitOnClose, false);
    m_window->setTheme(models().scene.theme());
    connect(&models().scene, &SceneContext::themeChanged, this,
            [this] { m_window->setTheme(models().scene.theme()); });
    connect(m_window.get(), &ExperimentWindow::raceWanted, this, [this](const Stop &race) {
        m_solvers.stage(race);
        window().raise();
        window().activateWindow();
    });
    return *m_window;
}
