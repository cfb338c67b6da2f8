#pragma once

#include "model/ExperimentModel.h"

#include <QAbstractTableModel>

/// A row for each solver under each condition, for the measure that the chart shows.
class SummaryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int SortRole = Qt::UserRole;

    explicit SummaryModel(const ExperimentModel &model, QObject *parent = nullptr);

    /// All measures, tab-separated, for a report or a spreadsheet.
    QString clipboardText() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Trials> m_trials;
    Summary m_summary;
    Measure m_measure = Measure::Visited;
};

/// A row for each maze, with a column for each solver.
class TrialsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit TrialsModel(const ExperimentModel &model, QObject *parent = nullptr);

    TrialId trialAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

private:
    void growTo(qint64 rows);

    std::shared_ptr<const Trials> m_trials;
    Measure m_measure = Measure::Visited;
    qint64 m_available = 0;
    int m_rowCount = 0;
};
