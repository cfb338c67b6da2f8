#include "tables/Scoreboard.h"

#include "core/Text.h"

namespace {

std::optional<qint64> countOf(const SearchResult &result, Scoreboard::Column column)
{
    if (result.state == SearchResult::State::NotRun)
        return std::nullopt;
    switch (column) {
    case Scoreboard::Visited:
        return result.counters.visited;
    case Scoreboard::Frontier:
        return result.counters.frontier;
    case Scoreboard::PeakFrontier:
        return result.counters.peakFrontier;
    case Scoreboard::Moves:
        return result.moves;
    case Scoreboard::Cost:
        return result.cost;
    case Scoreboard::AboveBest:
        return result.aboveBest;
    default:
        return std::nullopt;
    }
}

} // namespace

Scoreboard::Scoreboard(const MazeModel &model, QObject *parent)
    : QAbstractTableModel(parent)
    , m_race(model.race())
{
    connect(&model, &MazeModel::changed, this, &Scoreboard::refresh);
    refresh();
}

QString Scoreboard::titleOf(Column column)
{
    const std::array<QString, ColumnCount> titles{tr("Search"),   tr("State"),      tr("Visited"),
                                                  tr("Frontier"), tr("Moves"),      tr("Cost"),
                                                  tr("Peak"),     tr("Above best"), tr("Explored")};
    return titles[column];
}

QString Scoreboard::explanationOf(Column column)
{
    switch (column) {
    case Visited:
        return tr("Cells that were expanded, the start and the goal included");
    case Frontier:
        return tr("Cells that were found and are not yet expanded");
    case Moves:
        return tr("The length of the route to the current cell");
    case Cost:
        return tr("The sum of the costs of the cells that the route enters");
    case PeakFrontier:
        return tr("The largest that the frontier has been");
    case AboveBest:
        return tr("How much more the route costs than the cheapest one");
    case Explored:
        return tr("The share of the maze that was visited");
    default:
        return {};
    }
}

QString Scoreboard::textOf(const SearchResult &result, Column column)
{
    if (column == Search)
        return result.name();
    if (column == State)
        return result.stateText();
    if (column == Explored && result.state != SearchResult::State::NotRun)
        return Text::percent(std::floor(result.explored * 100 + 1e-9) / 100);
    const std::optional<qint64> count = countOf(result, column);
    if (!count)
        return QStringLiteral("–");
    return column == AboveBest && *count > 0 ? u'+' + Text::number(*count) : Text::number(*count);
}

QString Scoreboard::clipboardText() const
{
    QStringList header;
    for (int column = Search; column <= Cost; ++column)
        header.append(titleOf(Column(column)));
    QString text = header.join(u'\t') + u'\n';
    for (const SearchResult &result : m_rows) {
        QStringList fields{result.name(), result.stateText()};
        for (int column = Visited; column <= Cost; ++column) {
            const std::optional<qint64> count = countOf(result, Column(column));
            fields.append(count ? QString::number(*count) : QString());
        }
        text += fields.join(u'\t') + u'\n';
    }
    return text;
}

void Scoreboard::refresh()
{
    const QList<SearchResult> rows =
        m_race.liveResults() + m_race.earlierResults() + QList{m_race.playerResult()};
    if (rows.size() == m_rows.size()) {
        m_rows = rows;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    } else {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }
}

int Scoreboard::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int Scoreboard::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant Scoreboard::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return textOf(m_rows[index.row()], Column(index.column()));
    if (index.column() > State && role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant Scoreboard::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return role == Qt::DisplayRole ? titleOf(Column(section)) : explanationOf(Column(section));
    return {};
}
