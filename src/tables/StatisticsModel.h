#pragma once

#include "jobs/Job.h"
#include "model/MazeModel.h"

#include <QAbstractTableModel>

/// The statistics of the open maze, worked out only while someone looks at them.
class StatisticsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit StatisticsModel(const MazeModel &model, QObject *parent = nullptr);

    void setWanted(bool wanted);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    using Rows = QList<std::pair<QString, QString>>;

    void refresh();
    void setRows(Rows rows);

    const MazeDocument &m_document;
    Job m_job{this};
    Rows m_rows;
    bool m_isWanted = false;
};
