#include "window/widgets/Pane.h"

#include "play/Challenges.h"
#include "render/steps/StepPanelPainter.h"
#include "ui_Pane.h"
#include "window/dialogs/Messages.h"
#include "window/dialogs/SolverSettingsDialog.h"
#include "window/widgets/LaneBanner.h"
#include "window/widgets/LaneScore.h"
#include "window/widgets/StepPanel.h"
#include "window/widgets/ThemedIcon.h"

#include <QEvent>

Pane::Pane(SceneContext &scene, int laneIndex, QWidget *parent)
    : Card(parent)
    , m_ui(std::make_unique<Ui::Pane>())
    , m_display(scene.display())
    , m_model(scene.model())
    , m_index(laneIndex)
    , m_score(new LaneScore(scene, laneIndex, this))
    , m_steps(new StepPanel(scene, laneIndex, this))
{
    m_ui->setupUi(this);
    m_ui->body->addWidget(m_score);
    m_score->hide();
    m_ui->body->addWidget(m_steps);
    m_steps->hide();
    auto *banner = new LaneBanner(scene, laneIndex, this);
    layout()->addWidget(banner);
    connect(banner, &LaneBanner::exampleWanted, this, [this] { emit exampleWanted(m_index); });
    m_ui->view->attach(scene, laneIndex);
    m_ui->method->installEventFilter(this);
    m_ui->method->setForegroundRole(QPalette::PlaceholderText);
    m_ui->settings->setIcon(themedIcon(QStringLiteral("settings")));
    m_ui->close->setIcon(themedIcon(QStringLiteral("close")));
    for (const SolverInfo &solver : allSolvers())
        m_ui->solver->addItem(solver.name());

    connect(m_ui->solver, &QComboBox::activated, this, [this](int row) {
        if (row < std::ssize(allSolvers()))
            changeSolver(
                [row](SolverChoice &solver) { solver = solver.changedTo(allSolvers()[row]); });
    });
    connect(m_ui->settings, &QToolButton::clicked, this, &Pane::offerSettings);
    connect(m_ui->close, &QToolButton::clicked, this, [this] {
        QList<SolverChoice> solvers = m_model.race().solvers();
        solvers.removeAt(m_index);
        emit lanesChosen(solvers);
    });
    connect(&m_model, &MazeModel::changed, this, [this](Changes changes) {
        if (changes & (Change::Lanes | Change::OtherMaze | Change::Edit | Change::Modes))
            refreshHeading();
        refreshStatus();
    });
    connect(&scene, &SceneContext::themeChanged, this, [this, &scene] {
        QPalette backdrop;
        if (scene.theme().isForPlay)
            backdrop.setColor(QPalette::Base, scene.theme().panel);
        setPalette(backdrop);
        refreshHeading();
    });
    m_clockTimer.setInterval(100);
    connect(&m_clockTimer, &QTimer::timeout, this, &Pane::refreshStatus);
    refreshHeading();
}

Pane::~Pane() = default;

MazeView &Pane::view() const
{
    return *m_ui->view;
}

void Pane::arrangeBody(QSizeF body, QSize spare)
{
    const bool showsSteps = m_display.showsSteps();
    const QSize panel =
        stepPanelIn({{}, body}, fontMetrics().height()).size().toSize().expandedTo({0, 0});
    const bool isBeside = showsSteps ? panel.width() < body.width() - 1
                                     : spare.width() >= m_score->sizeHint().width();
    m_ui->body->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_steps->setMinimumSize(isBeside ? QSize(panel.width(), 0) : QSize(0, panel.height()));
    m_steps->setVisible(showsSteps);
    m_score->setVisible(!showsSteps
                        && (isBeside || spare.height() >= m_score->sizeHint().height()));
}

void Pane::changeSolver(const std::function<void(SolverChoice &)> &change)
{
    QList<SolverChoice> solvers = m_model.race().solvers();
    if (!m_model.race().isOfSolvers() || m_index >= solvers.size())
        return;
    change(solvers[m_index]);
    emit lanesChosen(solvers);
}

void Pane::offerSettings()
{
    if (lane().solver()->program)
        return emit programSettingsWanted();
    auto *dialog =
        openDialog(new SolverSettingsDialog(*lane().solver(), m_model.maze().grid(), window()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        changeSolver([dialog](SolverChoice &solver) { solver = dialog->solver(); });
    });
}

bool Pane::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        showMethod(m_ui->method->toolTip());
    return false;
}

/// A narrow pane has room for only a part.
void Pane::showMethod(const QString &method)
{
    m_ui->method->setToolTip(method);
    m_ui->method->setText(
        m_ui->method->fontMetrics().elidedText(method, Qt::ElideRight, m_ui->method->width()));
}

void Pane::refreshHeading()
{
    const Race &race = m_model.race();
    const SolverChoice *solver = lane().solver();
    const bool canChoose = solver && race.isOfSolvers();
    const std::optional<Recipe> &recipe = m_model.document().recipe();
    m_ui->solver->setVisible(canChoose);
    m_ui->settings->setVisible(canChoose);
    m_ui->close->setVisible(canChoose && race.lanes().size() > 1);
    const bool hasHeading = m_model.workspace() != MazeModel::Workspace::Play;
    m_ui->title->setVisible(!canChoose && hasHeading);
    m_ui->method->setVisible(hasHeading);
    m_ui->status->setVisible(hasHeading);
    // The heading keeps its height, so that the maze keeps its size.
    m_ui->status->setMinimumHeight(
        std::max(m_ui->solver->sizeHint().height(), m_ui->settings->sizeHint().height()));
    if (solver) {
        const QString settings = canChoose ? solver->settingsInWords() : QString();
        const int ownRow = int(allSolvers().size());
        m_ui->solver->removeItem(ownRow);
        if (solver->program)
            m_ui->solver->addItem(solver->program->name());
        m_ui->solver->setCurrentIndex(solver->program ? ownRow
                                                      : int(solver->info - allSolvers().data()));
        m_ui->title->setText(solver->info->name());
        showMethod(settings.isEmpty() ? solver->method()
                                      : settings + QStringLiteral(" · ") + solver->method());
    } else if (race.rival()) {
        m_ui->title->setText(tr("You"));
        showMethod({});
    } else {
        m_ui->title->setText(gameNameOf(m_model.maze().grid(), recipe));
        showMethod(recipe ? tr("%1 · seed %2").arg(recipe->generator->name()).arg(recipe->seed)
                          : QString());
    }
}

void Pane::refreshStatus()
{
    const Game &game = m_model.game();
    const bool showsSearch = lane().solver() != nullptr;
    QStringList parts;
    if (showsSearch)
        parts.append(lane().result.stateText());
    if (m_index == 0 && (game.hasBegun() || !showsSearch)) {
        const QString moves = tr("%Ln move(s)", nullptr, int(game.player().moves()));
        parts.append(showsSearch ? tr("You: %1").arg(moves) : moves);
        if (game.hints() > 0)
            parts.append(tr("%Ln hint(s)", nullptr, game.hints()));
        parts.append(clockText(game.milliseconds()));
    }
    m_ui->status->setText(parts.join(QStringLiteral("  ·  ")));
    const bool showsClock = m_index == 0 && game.isClockRunning();
    if (m_clockTimer.isActive() != showsClock)
        showsClock ? m_clockTimer.start() : m_clockTimer.stop();
}
