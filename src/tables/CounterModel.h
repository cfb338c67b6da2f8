#pragma once

#include "tables/Scoreboard.h"

/// One result as a list with a row for each counter.
class CounterModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The name of the counter whose value Qt::DisplayRole gives.
    static constexpr int TitleRole = Qt::UserRole;
    /// Whether it is one of the few that a projector or a narrow dock shows.
    static constexpr int IsMainRole = Qt::UserRole + 1;

    using QAbstractListModel::QAbstractListModel;

    const SearchResult &result() const { return m_result; }
    void setResult(const SearchResult &result);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    SearchResult m_result;
};
