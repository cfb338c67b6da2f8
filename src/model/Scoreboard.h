#pragma once

#include "timeline/SearchResult.h"

#include <QAbstractTableModel>

/// The searches in the panes, then the earlier results on this maze, then the player.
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
    static constexpr int seatCount = 2;

    explicit Scoreboard(QObject *parent = nullptr);

    static QString titleOf(Column column);
    static QString explanationOf(Column column);
    static QString textOf(const SearchResult &result, Column column);

    const QList<SearchResult> &live() const { return m_live; }
    /// What one of the two counter docks shows: the latest result of the solver that sits there.
    SearchResult seated(int seat) const;
    /// Tab-separated, with plain digits, for a report or a spreadsheet.
    QString clipboardText() const;

    /// A race takes both seats. One solver keeps its own, or takes the one that was used longer
    /// ago. Null stands for the player.
    void seat(const QList<const SolverInfo *> &solvers);
    void setLive(QList<SearchResult> results);
    void setPlayer(const SearchResult &result);
    void forgetResults();

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void changed();

private:
    void rebuildRows();

    QList<SearchResult> m_live;
    QList<SearchResult> m_ended;
    SearchResult m_player;
    QList<SearchResult> m_rows;
    std::array<const SolverInfo *, seatCount> m_seats;
    int m_lastSeat = 0;
};
