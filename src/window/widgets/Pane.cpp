#include "window/widgets/Pane.h"

#include "core/Shapes.h"
#include "ui_Pane.h"
#include "window/widgets/LaneScore.h"
#include "window/widgets/ThemedIcon.h"

#include <QEvent>
#include <QMenu>

Pane::Pane(SceneContext &scene, int laneIndex, QWidget *parent)
    : Card(parent)
    , m_ui(std::make_unique<Ui::Pane>())
    , m_model(scene.model())
    , m_index(laneIndex)
    , m_score(new LaneScore(scene, laneIndex, this))
{
    m_ui->setupUi(this);
    m_ui->body->addWidget(m_score);
    m_score->hide();
    m_ui->view->attach(scene, laneIndex);
    m_ui->method->installEventFilter(this);
    m_ui->method->setForegroundRole(QPalette::PlaceholderText);
    m_ui->settings->setIcon(themedIcon(QStringLiteral("settings")));
    m_ui->close->setIcon(themedIcon(QStringLiteral("close")));
    for (const SolverInfo &solver : allSolvers())
        m_ui->solver->addItem(solver.name());

    connect(m_ui->solver, &QComboBox::activated, this, [this](int row) {
        changeSolver([row](SolverChoice &solver) { solver = solver.changedTo(allSolvers()[row]); });
    });
    connect(m_ui->settings, &QToolButton::clicked, this, &Pane::offerSettings);
    connect(m_ui->close, &QToolButton::clicked, this, [this] {
        QList<SolverChoice> solvers = m_model.race().solvers();
        solvers.removeAt(m_index);
        emit lanesChosen(solvers);
    });
    connect(&m_model, &MazeModel::changed, this, [this](Changes changes) {
        if (changes & (Change::Lanes | Change::OtherMaze | Change::Edit))
            refreshHeading();
        refreshStatus();
    });
    connect(&scene, &SceneContext::themeChanged, this, &Pane::refreshHeading);
    m_clockTimer.setInterval(100);
    connect(&m_clockTimer, &QTimer::timeout, this, &Pane::refreshStatus);
    refreshHeading();
}

Pane::~Pane() = default;

MazeView &Pane::view() const
{
    return *m_ui->view;
}

void Pane::offerRoomForScore(QSize spare)
{
    const bool fitsBeside = spare.width() >= m_score->sizeHint().width();
    m_ui->body->setDirection(fitsBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_score->setVisible(fitsBeside || spare.height() >= m_score->sizeHint().height());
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
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [this](QMenu *list, const QString &text,
                              std::optional<NeighbourOrder> order) {
        QAction *action = list->addAction(text, this, [this, order] {
            changeSolver([order](SolverChoice &solver) { solver.settings.order = order; });
        });
        action->setCheckable(true);
        action->setChecked(lane().solver()->settings.order == order);
    };
    offer(menu, tr("The &Common Order"), std::nullopt);
    QMenu *own = menu->addMenu(tr("An Order of Its &Own"));
    for (const NeighbourOrder order : NeighbourOrder::choices(m_model.maze().grid().sideCount()))
        offer(own, QString::fromStdString(order.letters()), order);
    menu->popup(m_ui->settings->mapToGlobal(m_ui->settings->rect().bottomLeft()));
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
    m_ui->title->setVisible(!canChoose);
    // The heading keeps its height, so that the maze keeps its size.
    m_ui->status->setMinimumHeight(
        std::max(m_ui->solver->sizeHint().height(), m_ui->settings->sizeHint().height()));
    if (solver) {
        const bool hasOwnOrder = canChoose && solver->settings.order;
        m_ui->solver->setCurrentIndex(int(solver->info - allSolvers().data()));
        m_ui->title->setText(solver->info->name());
        showMethod((hasOwnOrder ? QString::fromStdString(solver->orderIn({}).letters() + " · ")
                                : QString())
                   + solver->info->method());
    } else if (race.rival()) {
        m_ui->title->setText(tr("You"));
        showMethod({});
    } else {
        m_ui->title->setText(
            sizeTextOf(m_model.maze().grid().size(), m_model.maze().grid().shape()));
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
