#include "window/controllers/SolverController.h"

#include "ui_MainWindow.h"

#include <QClipboard>
#include <QToolButton>

SolverController::SolverController(const WindowParts &parts, SaveController &saver)
    : Controller(parts)
    , m_saver(saver)
{
    addSolvers();
    addOrders();

    on(ui().solve, [this] { search({m_solver}); });
    on(ui().race, [this] { model().search({allSolvers()[0], allSolvers()[1]}); });
    on(ui().raceAgain, [this] { search(m_racers); });
    on(ui().addLane, [this] { addLane(); });
    on(ui().copyResults, [this] {
        QGuiApplication::clipboard()->setText(models().scoreboard.clipboardText());
        tell(tr("The results are on the clipboard."));
    });
    connect(ui().stage, &Stage::lanesChosen, this, &SolverController::changeLanes);
    const auto offerLane = [this] {
        const Race &race = model().race();
        ui().addLane->setVisible(race.isOfSolvers());
        ui().addLane->setEnabled(race.isOfSolvers() && race.lanes().size() < Race::mostLanes);
    };
    onChange(Change::Lanes, offerLane);
    offerLane();
}

void SolverController::search(const QList<SolverChoice> &solvers)
{
    remember(solvers);
    model().search(solvers);
}

void SolverController::addLane()
{
    QList<SolverChoice> solvers = model().race().solvers();
    solvers.append(
        *std::find_if(allSolvers().begin(), allSolvers().end(), [&](const SolverInfo &row) {
            return std::none_of(solvers.cbegin(), solvers.cend(),
                                [&](const SolverChoice &racer) { return racer.info == &row; });
        }));
    changeLanes(solvers);
}

void SolverController::changeLanes(const QList<SolverChoice> &solvers)
{
    remember(solvers);
    model().changeLanes(solvers);
    ui().stage->focusMaze();
}

void SolverController::remember(const QList<SolverChoice> &solvers)
{
    if (solvers.size() > 1)
        m_racers = solvers;
    else
        m_solver = solvers.first();
}

void SolverController::stage(const Stop &stop)
{
    m_saver.whenSafe([this, stop] {
        stop.recipe ? model().generate(*stop.recipe) : model().open({*stop.maze});
        model().setOrder(stop.order);
        model().search(stop.solvers);
    });
}

void SolverController::addSolvers()
{
    auto *choices = new QMenu(&window());
    for (int number = 1; const SolverInfo &solver : allSolvers()) {
        QAction *action = choices->addAction(solver.name());
        if (number <= 9)
            action->setShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(number++)));
        on(action, [this, &solver] { search({solver}); });
    }
    ui().menuSolver->insertActions(ui().race, choices->actions());
    ui().menuSolver->insertSeparator(ui().race);
    auto *button = qobject_cast<QToolButton *>(ui().mainToolBar->widgetForAction(ui().solve));
    button->setMenu(choices);
    button->setPopupMode(QToolButton::MenuButtonPopup);
}

void SolverController::addOrders()
{
    connect(ui().menuOrder, &QMenu::aboutToShow, this, [this] {
        ui().menuOrder->clear();
        for (const NeighbourOrder order :
             NeighbourOrder::choices(model().maze().grid().sideCount())) {
            QAction *action = ui().menuOrder->addAction(QString::fromStdString(order.letters()));
            action->setCheckable(true);
            action->setChecked(order == model().race().order());
            on(action, [this, order] { model().setOrder(order); });
        }
    });
}
