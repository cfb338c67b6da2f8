#include "tables/CounterModel.h"

namespace {

constexpr std::array counterColumns{
    Scoreboard::State, Scoreboard::Visited, Scoreboard::Frontier,  Scoreboard::PeakFrontier,
    Scoreboard::Moves, Scoreboard::Cost,    Scoreboard::AboveBest, Scoreboard::Explored};

} // namespace

CounterModel::CounterModel(const Scoreboard &scoreboard, int seat, QObject *parent)
    : QAbstractListModel(parent)
    , m_result(scoreboard.seated(seat))
{
    connect(&scoreboard, &Scoreboard::changed, this, [this, &scoreboard, seat] {
        m_result = scoreboard.seated(seat);
        emit dataChanged(index(0), index(int(counterColumns.size()) - 1));
    });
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
        return column >= Scoreboard::Visited && column <= Scoreboard::Cost;
    case Qt::ToolTipRole:
        return Scoreboard::explanationOf(column);
    case Qt::AccessibleTextRole:
        return QStringLiteral("%1: %2").arg(Scoreboard::titleOf(column),
                                            Scoreboard::textOf(m_result, column));
    default:
        return {};
    }
}
