#include "tables/FrontierModel.h"

#include "core/CellNames.h"
#include "core/Text.h"

FrontierModel::FrontierModel(const MazeModel &model, QObject *parent)
    : QAbstractTableModel(parent)
    , m_model(model)
{
    connect(&model, &MazeModel::changed, this, &FrontierModel::refresh);
}

void FrontierModel::setLane(std::optional<int> lane)
{
    m_lane = lane;
    refresh();
}

const SearchRun *FrontierModel::run() const
{
    return m_lane ? m_model.race().lane(*m_lane).search() : nullptr;
}

bool FrontierModel::applies(Column column) const
{
    if (column == Position || column == G)
        return true;
    return run() && (column == H ? run()->info().usesDistance() : run()->info().usesBoth());
}

void FrontierModel::refresh()
{
    // Rows come and go at the end, which keeps a view's scrolling and is far cheaper than a reset.
    const int rows = run() ? int(run()->solver().counters().frontier) : 0;
    m_entries.clear();
    if (rows > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows - 1);
        m_rowCount = rows;
        endInsertRows();
    } else if (rows < m_rowCount) {
        beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        endRemoveRows();
    }
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
    emit refreshed();
}

const FrontierEntry *FrontierModel::entryAt(int row) const
{
    if (!run() || row < 0)
        return nullptr;
    if (std::size_t(row) >= m_entries.size()
        && qint64(m_entries.size()) < run()->solver().counters().frontier) {
        m_entries = run()->frontier(std::size_t(row) * 9 / 8 + 256);
    }
    return std::size_t(row) < m_entries.size() ? &m_entries[row] : nullptr;
}

std::optional<Cell> FrontierModel::cellAt(int row) const
{
    const FrontierEntry *entry = entryAt(row);
    return entry ? std::optional(entry->found.cell()) : std::nullopt;
}

int FrontierModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int FrontierModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FrontierModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return int(Qt::AlignCenter);
    const FrontierEntry *entry =
        role == Qt::DisplayRole && applies(Column(index.column())) ? entryAt(index.row()) : nullptr;
    if (!entry)
        return {};
    const Cell cell = entry->found.cell();
    if (index.column() == Position)
        return cellNameOf(run()->maze().grid(), cell);

    if (index.column() == H)
        return Text::figure(run()->h(cell));
    const std::optional<qint64> g = run()->g(*entry);
    if (!g)
        return QStringLiteral("–");
    return index.column() == F ? Text::figure(run()->f(*g, cell)) : Text::number(*g);
}

QVariant FrontierModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? Text::number(section + 1) : QVariant();
    if (role == Qt::DisplayRole)
        return QStringList{tr("Cell"), QStringLiteral("g"), QStringLiteral("h"),
                           QStringLiteral("f")}
            .value(section);
    if (role == Qt::ToolTipRole)
        return QStringList{
            tr("Its column and row, from the top left"),
            tr("The way to the cell: its cost for Dijkstra and A*, otherwise its moves"),
            tr("The estimate of the way left to the nearest goal"), QStringLiteral("g + h")}
            .value(section);
    return {};
}
