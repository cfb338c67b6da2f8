#include "tables/StatisticsModel.h"

#include "analysis/MazeStatistics.h"

StatisticsModel::StatisticsModel(const MazeModel &model, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(model.document())
{
    connect(&model, &MazeModel::changed, this, [this](Changes changes) {
        if (changes & (Change::OtherMaze | Change::Edit))
            refresh();
    });
}

void StatisticsModel::setWanted(bool wanted)
{
    if (std::exchange(m_isWanted, wanted) != wanted)
        refresh();
}

void StatisticsModel::refresh()
{
    m_job.abandon();
    setRows({});
    if (!m_isWanted || m_document.isAmidLongStroke())
        return;
    m_job.start(
        tr("Measuring the maze"), m_document.jobSize(),
        [maze = m_document.maze()](const Progress &progress) {
            return statisticsOf(maze, progress);
        },
        [this](const MazeStatistics &statistics) { setRows(describe(statistics)); });
}

void StatisticsModel::setRows(Rows rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int StatisticsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int StatisticsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant StatisticsModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return index.column() == 0 ? m_rows[index.row()].first : m_rows[index.row()].second;
    if (index.column() == 1 && role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}
