#include "tables/CounterModel.h"

namespace {

constexpr std::array counterColumns{
    Scoreboard::State, Scoreboard::Visited, Scoreboard::Frontier,  Scoreboard::PeakFrontier,
    Scoreboard::Moves, Scoreboard::Cost,    Scoreboard::AboveBest, Scoreboard::Explored};

} // namespace

void CounterModel::setResult(const SearchResult &result)
{
    m_result = result;
    emit dataChanged(index(0), index(rowCount() - 1));
}

int CounterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(counterColumns.size());
}

QVariant CounterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Scoreboard::Column column = counterColumns[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return Scoreboard::textOf(m_result, column);
    case TitleRole:
        return Scoreboard::titleOf(column);
    case IsMainRole:
        return column >= Scoreboard::Visited && column <= Scoreboard::PeakFrontier;
    case Qt::ToolTipRole:
        return Scoreboard::explanationOf(column);
    case Qt::AccessibleTextRole:
        return QStringLiteral("%1: %2").arg(Scoreboard::titleOf(column),
                                            Scoreboard::textOf(m_result, column));
    default:
        return {};
    }
}
