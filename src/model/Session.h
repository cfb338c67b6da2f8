#pragma once

#include "model/MazeModel.h"
#include "storage/History.h"

/// Keeps the open maze with its walk, rival and unsaved edits in the history, and brings them back:
/// on request, and whenever the same maze is there again.
class Session : public QObject
{
    Q_OBJECT

public:
    enum class Way { Back, Forward };

    explicit Session(MazeModel &model, QObject *parent = nullptr);

    History &history() { return m_history; }
    const QString &currentId() const { return m_current.visit.id; }

    /// The open maze only fills the window, and enters the history only if it is used.
    void treatAsPlaceholder() { m_isPlaceholder = true; }
    /// The user has declined to save the edits, so leaving the maze drops them.
    void giveUpEdits() { m_areEditsGivenUp = true; }

    /// The entries with edits that a window left by crashing, the latest first.
    QList<History::Claim> claimCrashedEdits();
    /// These three return false if there is nothing that this window can open.
    bool reopenLatest();
    bool go(Way way);
    bool goTo(const QString &id);
    void open(const History::Claim &claim);

    /// Saves for the last time.
    void close();

private:
    enum class Departure { OtherMaze, Edit, Rival };

    void leave(Departure departure);
    void arrive();
    void adopt(const History::Claim &claim, const Maze &maze);
    void takeOverEarlierVisit();
    void readDocument();
    void readGame();
    void schedule();
    void store();
    qint64 nextTime();

    MazeModel &m_model;
    History m_history{this};
    /// Without a maze from the moment that one is left until the next is whole.
    History::Claim m_current = m_history.claimNew();
    std::optional<History::Claim> m_destination;
    QString m_loadingId;
    Job m_loadJob{this};
    Job m_recogniseJob{this};
    QTimer m_timer;
    qint64 m_lastTime = 0;
    bool m_isPlaceholder = false;
    bool m_areEditsGivenUp = false;
    bool m_isClosed = false;
};
