#include "window/MainWindow.h"

#include "ui_MainWindow.h"
#include "view/MazeView.h"
#include "window/controllers/BookController.h"
#include "window/controllers/CounterController.h"
#include "window/controllers/EditController.h"
#include "window/controllers/ExperimentController.h"
#include "window/controllers/ExportController.h"
#include "window/controllers/HistoryController.h"
#include "window/controllers/KeyRouter.h"
#include "window/controllers/LectureController.h"
#include "window/controllers/MazeController.h"
#include "window/controllers/OpenController.h"
#include "window/controllers/PlayController.h"
#include "window/controllers/ProgramController.h"
#include "window/controllers/SolverController.h"
#include "window/controllers/ViewController.h"
#include "window/controllers/WorkspaceController.h"
#include "window/dialogs/KeysDialog.h"
#include "window/dialogs/Messages.h"
#include "window/docks/CounterDock.h"
#include "window/docks/InspectorDock.h"
#include "window/docks/LectureDock.h"
#include "window/docks/TableDocks.h"
#include "window/widgets/JobIndicator.h"
#include "window/widgets/LegendBar.h"
#include "window/widgets/Sizing.h"
#include "window/widgets/ThemedIcon.h"
#include "window/widgets/TimelineBar.h"

#include <QCloseEvent>
#include <QSettings>
#include <QToolButton>

struct MainWindow::Controllers
{
    explicit Controllers(const WindowParts &given)
        : parts(given)
    {
    }

    WindowParts parts;
    SaveController saver{parts};
    OpenController opener{parts, saver};
    MazeController mazes{parts, saver};
    SolverController solvers{parts, saver};
    ProgramController programs{parts, saver, solvers};
    LectureController lectures{parts, saver};
    EditController editor{parts};
    PlayController play{parts};
    LevelController levels{parts, saver};
    ViewController view{parts};
    CounterController counters{parts};
    ExportController exports{parts, saver};
    BookController books{parts, exports};
    ExperimentController experiments{parts, mazes, solvers};
    HistoryController history{parts, saver, opener};
    WorkspaceController workspaces{parts, levels};
    const std::array<DocumentKeeper *, 2> keepers{&lectures.keeper(), &books.keeper()};
};

MainWindow::MainWindow(WindowModels &models, QWidget *parent)
    : QMainWindow(parent)
    , m_models(models)
    , m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
#ifdef Q_OS_MACOS
    // The system hides, minimises and shows the desktop with the usual three.
    m_ui->heatMap->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    m_ui->myProgram->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
    m_ui->presentation->setShortcut(QKeySequence::FullScreen);
#endif
    m_ui->stage->attach(models);
    addIcons();
    addDocks();
    addHelp();
    m_ui->timelineToolBar->addWidget(new TimelineBar(models.model, *m_ui, this));
    auto *legend = new LegendBar(models.scene, this);
    m_ui->statusBar->addWidget(legend, 1);
    auto *jobs = new JobIndicator(this);
    m_ui->statusBar->addPermanentWidget(jobs);

    connect(m_ui->resetLayout, &QAction::triggered, this, [this, usual = saveState()] {
        m_models.model.setMode(MazeModel::Mode::Presentation, false);
        m_models.model.setWorkspace(MazeModel::Workspace::Learn);
        restoreState(usual);
        m_ui->playToolBar->hide();
        m_ui->printToolBar->hide();
        m_ui->editToolBar->setVisible(m_models.model.isOn(MazeModel::Mode::Editing));
        m_controllers->counters.arrange();
    });
    resizeWithinScreen(*this, size());
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray(),
                 WorkspaceController::layoutVersion);
    m_controllers = std::make_unique<Controllers>(WindowParts{*this, *m_ui, models});
    jobs->watchJobsOf(models);
    jobs->watchJobsOf(*this);

    connect(m_ui->quit, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->clear, &QAction::triggered, this, [this] {
        // A clicker's Esc must not wipe the stop that is being shown.
        if (m_models.model.isOn(MazeModel::Mode::Presentation) && m_ui->nextStop->isEnabled())
            return m_models.model.setMode(MazeModel::Mode::Presentation, false);
        if (m_models.model.playback().phase() == Playback::Phase::Empty)
            m_models.model.setMode(MazeModel::Mode::Presentation, false);
        m_models.model.stop();
    });
    connect(&m_controllers->history, &HistoryController::anotherWindowWanted, this,
            &MainWindow::anotherWindowWanted);
    for (const QToolBar *bar : {m_ui->mainToolBar, m_ui->playToolBar, m_ui->printToolBar}) {
        for (QToolButton *button : bar->findChildren<QToolButton *>())
            button->setFocusPolicy(Qt::TabFocus);
    }
    for (DocumentKeeper *keeper : m_controllers->keepers)
        m_controllers->opener.addKeeper(*keeper);
    // A clicker has F5 on one of its buttons, and a lecturer's hand may land anywhere.
    new KeyRouter(*this, *m_ui->stage, m_models.model,
                  {m_ui->anotherMaze, m_ui->dailyMaze, m_ui->paste, m_ui->previousMaze,
                   m_ui->nextMaze, m_ui->hint, m_ui->takeBack, m_ui->restart, m_ui->fog, m_ui->undo,
                   m_ui->redo, m_ui->pause, m_ui->playSpace, m_ui->printSpace, m_ui->newMaze,
                   m_ui->editMaze});
}

MainWindow::~MainWindow()
{
    // While they are still whole, widgets are told that they are hidden and have lost the focus.
    hide();
}

void MainWindow::launch(const Launch &request)
{
    MazeModel &model = m_models.model;
    const auto startSearch = [this, solvers = request.solvers, order = request.order] {
        m_models.model.setOrder(order);
        if (!solvers.isEmpty())
            m_controllers->solvers.search(solvers);
    };
    // There is a maze from the first frame on, also if what was asked for is slow or fails.
    model.generate(m_controllers->mazes.firstRecipe());

    const std::function<void()> carryOut = [this, source = request.source, startSearch] {
        if (source && !source->path.isEmpty())
            return m_controllers->opener.openFile(source->path, source->options, startSearch);
        if (source)
            m_models.model.generate(source->recipe);
        startSearch();
    };
    model.setOrder(request.order);

    for (DocumentKeeper *keeper : m_controllers->keepers)
        keeper->recover();
    const bool hasRequest = request.source || !request.solvers.isEmpty();
    const bool isMazeChosen = m_controllers->history.recover(hasRequest ? carryOut : nullptr);
    if (!hasRequest)
        m_controllers->workspaces.resume(isMazeChosen);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayClose
        && (!workThatQuittingLoses().isEmpty() || m_models.model.document().isModified()
            || m_controllers->saver.isSaving()
            || !std::all_of(m_controllers->keepers.begin(), m_controllers->keepers.end(),
                            std::mem_fn(&DocumentKeeper::isSafe)))) {
        event->ignore();
        // Each asks about its own edits, and then the next does.
        std::function<void()> quit = [this] {
            m_controllers->saver.whenSafe([this] {
                m_mayClose = true;
                close();
            });
        };
        for (DocumentKeeper *keeper : m_controllers->keepers)
            quit = [keeper, next = quit] { keeper->whenSafe(next); };
        const QString question = workThatQuittingLoses();
        return question.isEmpty() ? quit() : confirm(this, question, quit);
    }
    m_controllers->history.close();
    for (DocumentKeeper *keeper : m_controllers->keepers)
        keeper->close();
    if (m_models.model.isOn(MazeModel::Mode::Presentation))
        return;
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/layout", m_controllers->workspaces.learnLayout());
}

QString MainWindow::workThatQuittingLoses() const
{
    if (m_controllers->exports.isWriting() || m_controllers->experiments.isWriting())
        return tr("A file is still being exported. Quit without it?");
    if (m_controllers->experiments.holdsLongUnsavedWork())
        return tr("The trials of the experiment are not saved. Quit without them?");
    return {};
}

void MainWindow::addIcons()
{
    const std::initializer_list<std::pair<QAction *, const char *>> icons{
        {m_ui->newMaze, "new"},
        {m_ui->anotherMaze, "another"},
        {m_ui->solve, "solve"},
        {m_ui->race, "race"},
        {m_ui->clear, "clear"},
        {m_ui->addLane, "add"},
        {m_ui->editMaze, "edit"},
        {m_ui->fit, "fit"},
        {m_ui->firstStep, "first"},
        {m_ui->stepBack, "back"},
        {m_ui->stepForward, "forward"},
        {m_ui->lastStep, "last"},
        {m_ui->undo, "undo"},
        {m_ui->redo, "redo"},
        {m_ui->wallTool, "wall"},
        {m_ui->solidTool, "solid"},
        {m_ui->terrainTool, "terrain"},
        {m_ui->startTool, "start"},
        {m_ui->goalTool, "goal"},
        {m_ui->newBook, "book"},
        {m_ui->openBook, "open"},
        {m_ui->saveBook, "save"},
        {m_ui->otherPuzzles, "another"},
        {m_ui->addOpenMaze, "new"},
        {m_ui->addMazeFiles, "new"},
        {m_ui->undoBook, "undo"},
        {m_ui->levels, "levels"},
        {m_ui->calendar, "calendar"},
        {m_ui->records, "trophy"},
        {m_ui->hint, "hint"},
        {m_ui->fog, "fog"},
        {m_ui->pause, "pause"},
        {m_ui->challenge, "race"}};
    for (const auto &[action, name] : icons) {
        action->setIcon(themedIcon(QLatin1String(name)));
        if (!action->shortcut().isEmpty())
            action->setToolTip(QStringLiteral("%1 (%2)").arg(
                action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    QApplication::setWindowIcon(themedIcon(QStringLiteral("mazerace")));
}

void MainWindow::addDocks()
{
    MazeModel &model = m_models.model;
    for (int number = 1; number <= Race::mostLanes; ++number) {
        auto *counters = new CounterDock(number, this);
        addDockWidget(Qt::BottomDockWidgetArea, counters);
        m_ui->menuPanels->addAction(counters->toggleViewAction());
    }
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::RightDockWidgetArea, new LectureDock(m_models.lecture, this));
    auto *inspector = new InspectorDock(model, this);
    const std::initializer_list<std::pair<QDockWidget *, Qt::Key>> extras{
        {inspector, Qt::Key_I},
        {new ResultsDock(m_models.scoreboard, this), Qt::Key_L},
        {new StatisticsDock(model, this), Qt::Key_T}};
    for (const auto &[dock, key] : extras) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->hide();
        dock->toggleViewAction()->setShortcut(Qt::CTRL | key);
        m_ui->menuPanels->addAction(dock->toggleViewAction());
    }
    connect(inspector, &InspectorDock::highlighted, m_ui->stage, &Stage::highlight);
}

void MainWindow::addHelp()
{
    connect(m_ui->keys, &QAction::triggered, this,
            [this] { openDialog(new KeysDialog(*m_ui->menuBar, m_models.walkMode.keys(), this)); });
    connect(m_ui->aboutQt, &QAction::triggered, qApp, &QApplication::aboutQt);
    connect(m_ui->about, &QAction::triggered, this, [this] {
        const QString text =
            tr("Mazerace %1\n\nGenerate mazes, walk them, and race searches through them.\n\nThe "
               "German and Spanish texts are model-translated.");
        showMessage(this, QMessageBox::NoIcon, text.arg(QApplication::applicationVersion()))
            ->setIconPixmap(windowIcon().pixmap(64));
    });
}
