#pragma once

#include "model/Scoreboard.h"

/// One seat of the scoreboard as a list with a row for each counter.
class CounterModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The name of the counter whose value Qt::DisplayRole gives.
    static constexpr int TitleRole = Qt::UserRole;
    /// Whether it is one of the few that a projector shows.
    static constexpr int IsMainRole = Qt::UserRole + 1;

    CounterModel(const Scoreboard &scoreboard, int seat, QObject *parent = nullptr);

    const SearchResult &result() const { return m_result; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    SearchResult m_result;
};
