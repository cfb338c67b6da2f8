#include "window/docks/TableDocks.h"

#include "window/widgets/Sizing.h"

#include <QHeaderView>
#include <QTableView>

namespace {

QTableView *addTable(QDockWidget &dock, QAbstractItemModel &model)
{
    auto *table = new QTableView(&dock);
    table->setModel(&model);
    table->setAccessibleName(dock.windowTitle());
    table->setFocusPolicy(Qt::TabFocus);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    fitRowsToFont(*table);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    dock.setWidget(table);
    return table;
}

} // namespace

ResultsDock::ResultsDock(Scoreboard &scoreboard, QWidget *parent)
    : QDockWidget(tr("Results"), parent)
{
    setObjectName(QStringLiteral("resultsDock"));
    QTableView *table = addTable(*this, scoreboard);
    table->horizontalHeader()->moveSection(Scoreboard::State, Scoreboard::ColumnCount - 1);
    table->setMinimumWidth(fontMetrics().height() * 20);
}

StatisticsDock::StatisticsDock(const MazeModel &model, QWidget *parent)
    : QDockWidget(tr("Statistics"), parent)
    , m_model(model, this)
{
    setObjectName(QStringLiteral("statisticsDock"));
    addTable(*this, m_model)->horizontalHeader()->hide();
}

void StatisticsDock::showEvent(QShowEvent *event)
{
    m_model.setWanted(true);
    QDockWidget::showEvent(event);
}

void StatisticsDock::hideEvent(QHideEvent *event)
{
    m_model.setWanted(false);
    QDockWidget::hideEvent(event);
}
