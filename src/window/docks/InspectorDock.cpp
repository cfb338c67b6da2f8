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
    connect(&model, &MazeModel::activityChanged, this, &InspectorDock::listPanes);
    connect(m_ui->pane, &QComboBox::activated, this, &InspectorDock::choosePane);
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
    listPanes();
}

void InspectorDock::hideEvent(QHideEvent *event)
{
    QDockWidget::hideEvent(event);
    m_frontier.setPane(std::nullopt);
}

void InspectorDock::listPanes()
{
    const int chosen = m_ui->pane->currentIndex();
    m_ui->pane->clear();
    for (int pane = 0; pane < m_model.paneCount(); ++pane) {
        if (const SolverInfo *solver = m_model.solverIn(pane))
            m_ui->pane->addItem(solver->name(), pane);
    }
    m_ui->pane->setCurrentIndex(std::clamp(chosen, 0, std::max(0, m_ui->pane->count() - 1)));
    m_ui->pane->setVisible(m_ui->pane->count() > 1);
    choosePane();
}

void InspectorDock::choosePane()
{
    m_frontier.setPane(isVisible() ? std::optional(m_ui->pane->currentData().toInt())
                                   : std::nullopt);
}

void InspectorDock::refresh()
{
    const int pane = m_ui->pane->currentData().toInt();
    const QItemSelection selection = m_ui->table->selectionModel()->selection();
    emit highlighted(pane, m_frontier.cellAt(selection.isEmpty() ? -1 : selection.first().top()));
    if (!isVisible())
        return;
    const SearchRun *run = m_model.searchRun(pane);
    m_ui->why->setFixedHeight(fontMetrics().lineSpacing() * 4);
    m_ui->why->setText(run                           ? whyCurrent(*run)
                       : m_model.solvers().isEmpty() ? tr("Start a search to look inside it.")
                                                     : QString());
    m_ui->summary->setText(
        run ? tr("%Ln cell(s) waiting, next first", nullptr, m_frontier.rowCount()) : QString());
    for (const FrontierModel::Column column : {FrontierModel::H, FrontierModel::F})
        m_ui->table->setColumnHidden(column, !m_frontier.applies(column));
}
