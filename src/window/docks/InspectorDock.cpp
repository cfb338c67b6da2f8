#include "window/docks/InspectorDock.h"

#include "timeline/Explanations.h"
#include "ui_InspectorDock.h"
#include "window/widgets/Sizing.h"

InspectorDock::InspectorDock(const MazeModel &model, QWidget *parent)
    : QDockWidget(parent)
    , m_ui(std::make_unique<Ui::InspectorDock>())
    , m_model(model)
    , m_frontier(model)
{
    m_ui->setupUi(this);
    m_ui->table->setModel(&m_frontier);
    // A click selects a row and leaves the keys with the maze, so that the search can be stepped.
    m_ui->table->setFocusPolicy(Qt::TabFocus);
    m_ui->table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    fitRowsToFont(*m_ui->table);
    connect(&model, &MazeModel::changed, this, [this](Changes changes) {
        if (changes & Change::Lanes)
            listLanes();
    });
    connect(m_ui->lane, &QComboBox::activated, this, &InspectorDock::chooseLane);
    connect(&m_frontier, &FrontierModel::refreshed, this, &InspectorDock::refresh);
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &InspectorDock::refresh);
}

InspectorDock::~InspectorDock()
{
    m_ui->table->selectionModel()->disconnect(this);
}

void InspectorDock::showEvent(QShowEvent *event)
{
    QDockWidget::showEvent(event);
    listLanes();
}

void InspectorDock::hideEvent(QHideEvent *event)
{
    QDockWidget::hideEvent(event);
    m_frontier.setLane(std::nullopt);
}

void InspectorDock::listLanes()
{
    const int chosen = m_ui->lane->currentIndex();
    m_ui->lane->clear();
    for (int index = 0; index < m_model.race().lanes().size(); ++index) {
        if (const SolverChoice *solver = m_model.race().lane(index).solver())
            m_ui->lane->addItem(solver->name(), index);
    }
    m_ui->lane->setCurrentIndex(std::clamp(chosen, 0, std::max(0, m_ui->lane->count() - 1)));
    m_ui->lane->setVisible(m_ui->lane->count() > 1);
    chooseLane();
}

void InspectorDock::chooseLane()
{
    m_frontier.setLane(isVisible() ? std::optional(m_ui->lane->currentData().toInt())
                                   : std::nullopt);
}

void InspectorDock::refresh()
{
    const int lane = m_ui->lane->currentData().toInt();
    const QItemSelection selection = m_ui->table->selectionModel()->selection();
    emit highlighted(lane, m_frontier.cellAt(selection.isEmpty() ? -1 : selection.first().top()));
    if (!isVisible())
        return;
    const SearchRun *run = m_model.race().lane(lane).search();
    m_ui->why->setFixedHeight(fontMetrics().lineSpacing() * 4);
    m_ui->why->setText(run ? whyCurrent(*run)
                       : m_model.race().solvers().isEmpty()
                           ? tr("Start a search to look inside it.")
                           : QString());
    m_ui->summary->setText(
        run ? tr("%Ln cell(s) waiting, next first", nullptr, m_frontier.rowCount()) : QString());
    for (const FrontierModel::Column column : {FrontierModel::H, FrontierModel::F})
        m_ui->table->setColumnHidden(column, !m_frontier.applies(column));
}
