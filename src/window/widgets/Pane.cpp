#include "window/widgets/Pane.h"

#include "core/Text.h"
#include "ui_Pane.h"

Pane::Pane(QWidget *parent)
    : Card(parent)
    , m_ui(std::make_unique<Ui::Pane>())
{
    m_ui->setupUi(this);
    m_ui->method->setForegroundRole(QPalette::PlaceholderText);
    for (const SolverInfo &solver : allSolvers())
        m_ui->solver->addItem(solver.name());
    connect(m_ui->solver, &QComboBox::activated, this,
            [this](int index) { emit solverChosen(&allSolvers()[index]); });
    m_clockTimer.setInterval(100);
    connect(&m_clockTimer, &QTimer::timeout, this, &Pane::refreshStatus);
}

Pane::~Pane() = default;

void Pane::attach(SceneContext &scene, int index)
{
    m_model = &scene.model();
    m_index = index;
    m_ui->view->attach(scene, index);
    connect(m_model, &MazeModel::activityChanged, this, &Pane::refreshHeading);
    connect(&m_model->document(), &MazeDocument::statusChanged, this, &Pane::refreshHeading);
    connect(&m_model->scoreboard(), &Scoreboard::changed, this, &Pane::refreshStatus);
    connect(&scene, &SceneContext::themeChanged, this, &Pane::refreshHeading);
    refreshHeading();
}

MazeView &Pane::view() const
{
    return *m_ui->view;
}

void Pane::refreshHeading()
{
    const SolverInfo *solver = m_model->solverIn(m_index);
    const bool canChoose = m_model->activity() == MazeModel::Activity::Searching;
    const std::optional<Recipe> &recipe = m_model->document().recipe();
    m_ui->solver->setVisible(canChoose);
    m_ui->title->setVisible(!canChoose);
    // The heading keeps its height, so that the maze keeps its size.
    m_ui->title->setMinimumHeight(m_ui->solver->sizeHint().height());
    if (solver) {
        m_ui->solver->setCurrentIndex(int(solver - allSolvers().data()));
        m_ui->title->setText(solver->name());
        m_ui->method->setText(solver->method());
    } else if (m_model->activity() == MazeModel::Activity::Rival) {
        m_ui->title->setText(tr("You"));
        m_ui->method->clear();
    } else {
        m_ui->title->setText(tr("%1 cells").arg(Text::size(m_model->maze().grid().size())));
        m_ui->method->setText(
            recipe ? tr("%1 · seed %2").arg(recipe->generator->name()).arg(recipe->seed)
                   : QString());
    }
    refreshStatus();
}

void Pane::refreshStatus()
{
    const Game &game = m_model->game();
    const bool showsSearch = m_model->solverIn(m_index) != nullptr;
    QStringList parts;
    if (const std::optional<SearchResult> result = m_model->searchResultIn(m_index))
        parts.append(result->stateText());
    if (m_index == 0 && (game.hasBegun() || !showsSearch)) {
        const QString moves = tr("%Ln move(s)", nullptr, int(game.player().moves()));
        parts.append(showsSearch ? tr("You: %1").arg(moves) : moves);
        if (game.hints() > 0)
            parts.append(tr("%Ln hint(s)", nullptr, game.hints()));
        parts.append(clockText(game.milliseconds()));
    }
    m_ui->status->setText(parts.join(QStringLiteral("  ·  ")));
    if (m_clockTimer.isActive() != game.isClockRunning())
        game.isClockRunning() ? m_clockTimer.start() : m_clockTimer.stop();
}
