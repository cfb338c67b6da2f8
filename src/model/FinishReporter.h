#pragma once

#include "generate/Recipe.h"
#include "play/Game.h"
#include "storage/Records.h"

/// What there is to say about a finished walk.
struct FinishReport
{
    qint64 milliseconds = 0;
    qint64 moves = 0;
    bool wasHelped = false;
    qint64 leastCost = 0;
    RecordUpdate records = {};
    std::shared_ptr<const Route> shortest = {};
    QList<std::pair<QString, qint64>> visited = {}; ///< by the player, then by BFS, DFS and A*
    int stars = 0;
    std::optional<int> level = {};
    std::optional<QDate> day = {}; ///< of a daily maze
    int streak = 0;
};

/// Judges each finish, and enters it in the records.
class FinishReporter : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void judge(const Maze &maze, const std::optional<Recipe> &recipe, const Game &game,
               NeighbourOrder order);
    void forget();
    const std::optional<FinishReport> &report() const { return m_report; }

signals:
    void reported();

private:
    Job m_job{this};
    std::optional<FinishReport> m_report;
};
