#pragma once

#include "model/MazeModel.h"
#include "model/SessionSlot.h"

/// Keeps unsaved edits and the game in progress on disk, so that neither a kill nor closing the
/// window loses them. All writing is done on a thread of its own.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(MazeModel &model, QObject *parent = nullptr);
    ~Session() override;

    /// Opens what a window that is gone had open, and goes on in its slot.
    void resume(const std::shared_ptr<SessionSlot> &slot);
    /// Saves for the last time. Edits that are still unsaved were given up by the user.
    void close();

signals:
    void failed(const QString &message);

private:
    void schedule();
    void store(bool isWanted);
    bool isGameInProgress() const;

    MazeModel &m_model;
    std::shared_ptr<SessionSlot> m_slot = std::make_shared<SessionSlot>();
    Job m_resumeJob{this};
    QTimer m_timer;
    QThreadPool m_writer;
    bool m_isStored = false;
    bool m_hasFailed = false;
    bool m_isClosed = false;
};
