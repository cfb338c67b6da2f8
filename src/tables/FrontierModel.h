#pragma once

#include "model/MazeModel.h"

#include <QAbstractTableModel>

/// The live frontier of one lane, in the order in which it will be taken. Only the rows that a view
/// asks for are read from the solver.
class FrontierModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Position, G, H, F, ColumnCount };

    explicit FrontierModel(const MazeModel &model, QObject *parent = nullptr);

    /// With no lane the model is empty and costs nothing.
    void setLane(std::optional<int> lane);
    bool applies(Column column) const;
    std::optional<Cell> cellAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void refreshed();

private:
    const SearchRun *run() const;
    void refresh();
    const FrontierEntry *entryAt(int row) const;

    const MazeModel &m_model;
    std::optional<int> m_lane;
    int m_rowCount = 0;
    mutable std::vector<FrontierEntry> m_entries; ///< the first rows, as far as they were asked for
};
