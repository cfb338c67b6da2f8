#include "tables/ExperimentTables.h"

#include "core/Text.h"

#include <QFileInfo>

using SummaryColumn = SummaryTable::Column;

SummaryModel::SummaryModel(const ExperimentModel &model, QObject *parent)
    : QAbstractTableModel(parent)
{
    connect(&model, &ExperimentModel::resultsChanged, this, [this, &model] {
        const bool isNew = m_trials != model.trials();
        if (isNew)
            beginResetModel();
        m_trials = model.trials();
        m_summary = model.summary();
        m_measure = model.request().measure;
        if (isNew)
            endResetModel();
        else
            emit dataChanged(index(0, 0),
                             index(int(m_summary.rows.size()) - 1, SummaryColumn::ColumnCount - 1));
    });
}

QString SummaryModel::clipboardText() const
{
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const int first = m_trials->conditions().size() > 1 ? SummaryColumn::ConditionName
                                                        : SummaryColumn::SolverName;
    QString text = tr("Measure");
    for (int column = first; column < SummaryColumn::ColumnCount; ++column)
        text += u'\t' + SummaryTable::titleOf(SummaryColumn(column));
    for (const Measure measure : allMeasures) {
        for (const SummaryRow &row : m_summary.rows) {
            text += u'\n' + nameOf(measure);
            for (int column = first; column < SummaryColumn::ColumnCount; ++column)
                text += u'\t'
                        + SummaryTable::textOf(
                            SummaryTable::valueOf(*m_trials, row, measure, SummaryColumn(column)),
                            SummaryColumn(column), plain);
        }
    }
    return text + u'\n';
}

int SummaryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_summary.rows.size());
}

int SummaryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : SummaryColumn::ColumnCount;
}

QVariant SummaryModel::data(const QModelIndex &index, int role) const
{
    const auto column = SummaryColumn(std::max(0, index.column()));
    if (role == Qt::TextAlignmentRole && column >= SummaryColumn::Mean)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (!index.isValid() || (role != Qt::DisplayRole && role != SortRole))
        return {};
    const SummaryRow &row = m_summary.rows[index.row()];
    const QVariant value = SummaryTable::valueOf(*m_trials, row, m_measure, column);
    if (role == SortRole)
        return column == SummaryColumn::ConditionName ? row.condition : value;
    return SummaryTable::textOf(value, column, QLocale());
}

QVariant SummaryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? SummaryTable::titleOf(SummaryColumn(section))
               : QVariant();
}

namespace {

/// A view keeps figures for each row, so millions of rows are handed to it only as it scrolls.
constexpr int rowsPerFetch = 100'000;
enum TrialColumn { SeedColumn, ConditionColumn, FirstSolverColumn };

} // namespace

TrialsModel::TrialsModel(const ExperimentModel &model, QObject *parent)
    : QAbstractTableModel(parent)
{
    connect(&model, &ExperimentModel::resultsChanged, this, [this, &model] {
        if (m_trials != model.trials()) {
            beginResetModel();
            m_trials = model.trials();
            m_available = m_rowCount = 0;
            endResetModel();
        }
        if (std::exchange(m_measure, model.request().measure) != m_measure && m_rowCount > 0)
            emit dataChanged(
                index(0, 0),
                index(m_rowCount - 1,
                      FirstSolverColumn + int(m_trials->experiment().solvers.size()) - 1));
        m_available = model.summary().trials * m_trials->conditions().size();
        growTo(rowsPerFetch);
    });
}

TrialId TrialsModel::trialAt(int row) const
{
    return {row / m_trials->conditions().size(), int(row % m_trials->conditions().size())};
}

int TrialsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TrialsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_trials
               ? 0
               : FirstSolverColumn + int(m_trials->experiment().solvers.size());
}

QVariant TrialsModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return int(Qt::AlignCenter);
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const TrialId id = trialAt(index.row());
    if (index.column() == SeedColumn)
        return m_trials->fileOf(id) ? QFileInfo(m_trials->fileOf(id)->name).fileName()
                                    : QString::number(m_trials->recipeOf(id).seed);
    if (index.column() == ConditionColumn)
        return m_trials->experiment().nameOf(m_trials->conditions()[id.condition]);
    const std::optional<qint32> value =
        m_trials->resultsOf(id)[index.column() - FirstSolverColumn][m_measure];
    return value ? Text::number(*value) : QStringLiteral("–");
}

QVariant TrialsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount())
        return {};
    if (section < FirstSolverColumn)
        return section == SeedColumn ? (m_trials->fileOf({}) ? tr("File") : tr("Seed"))
                                     : SummaryTable::titleOf(SummaryColumn::ConditionName);
    return m_trials->experiment().solvers[section - FirstSolverColumn].shortName();
}

bool TrialsModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && m_rowCount < m_available && m_rowCount >= rowsPerFetch;
}

void TrialsModel::fetchMore(const QModelIndex &parent)
{
    if (canFetchMore(parent))
        growTo(qint64(m_rowCount) + rowsPerFetch);
}

void TrialsModel::growTo(qint64 rows)
{
    const int wanted = int(std::min(rows, m_available));
    if (wanted <= m_rowCount)
        return;
    beginInsertRows({}, m_rowCount, wanted - 1);
    m_rowCount = wanted;
    endInsertRows();
}
