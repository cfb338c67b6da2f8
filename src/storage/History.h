#pragma once

#include "jobs/SerialWriter.h"
#include "storage/SessionSlot.h"

#include <QDateTime>
#include <QSet>

/// The mazes that were open lately, in any window, as they are on disk or soon will be. All writing
/// is done on a thread of its own.
class History : public QObject
{
    Q_OBJECT

public:
    /// So many of the latest visits stay, then so many older ones with a walk under way, and all
    /// with unsaved edits.
    static constexpr int keptVisits = 20;
    static constexpr int keptOlderWalks = 30;

    /// An entry that this window may open and write.
    struct Claim
    {
        std::shared_ptr<SessionSlot> slot;
        Visit visit;
        std::optional<Maze> maze = {}; ///< where it need not be read
    };

    explicit History(QObject *parent = nullptr);
    ~History() override;

    /// The oldest first. Of one that cannot be read, only the id and the times are known.
    QList<Visit> visits();
    /// Nothing if another window has it, or it is gone.
    std::optional<Claim> claim(const QString &id);
    Claim claimNew();
    /// Whether help was stored from here, which the records may not show yet.
    bool knowsOfHelp(const QString &fingerprint) const { return m_helped.contains(fingerprint); }

    bool isWriting() const { return m_writer.isWriting(); }
    /// The claim must have its maze.
    void store(const Claim &claim);
    void erase(const std::shared_ptr<SessionSlot> &slot);
    /// Erases what is past the bounds.
    void trim();

signals:
    void failed(const QString &message);

private:
    struct Pending
    {
        std::optional<Claim> stored; ///< nothing for an entry that is being erased
        int writes = 0;
    };
    struct Cached
    {
        QDateTime written;
        Visit visit;
    };

    void write(const QString &id, const std::optional<Claim> &stored,
               const std::function<void()> &work);

    SerialWriter m_writer; ///< no child, or the window would offer to cancel its work
    QHash<QString, Pending> m_pending;
    QHash<QString, Cached> m_cache;
    QHash<QString, std::weak_ptr<SessionSlot>> m_slots;
    QSet<QString> m_helped;
    bool m_hasFailed = false;
};
