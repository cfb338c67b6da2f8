#pragma once

#include "model/MazeModel.h"

#include <QAbstractTableModel>

/// The searches in the lanes, then the earlier results on this maze, then the player.
class Scoreboard : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        Search,
        State,
        Visited,
        Frontier,
        Moves,
        Cost,
        PeakFrontier,
        AboveBest,
        Explored,
        ColumnCount
    };

    explicit Scoreboard(const MazeModel &model, QObject *parent = nullptr);

    static QString titleOf(Column column);
    static QString explanationOf(Column column);
    static QString textOf(const SearchResult &result, Column column);

    /// Tab-separated, with plain digits, for a report or a spreadsheet.
    QString clipboardText() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void refresh();

    const Race &m_race;
    QList<SearchResult> m_rows;
};
