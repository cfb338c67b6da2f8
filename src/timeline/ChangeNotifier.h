#pragma once

#include <QObject>

/// What one complete change of the models has touched.
enum class Change {
    OtherMaze = 1,
    Edit = 2,     ///< of the same maze
    Lanes = 4,    ///< who races, or the order that they have in common
    Timeline = 8, ///< its state, or the runs and results on it
    Walk = 16,    ///< anything of the game but its running clock
    Restart = 32, ///< the game has begun anew, or was resumed
    Report = 64,  ///< on a finished walk
    Modes = 128,
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)

/// Gathers the parts of a change, and signals once when it is complete.
class ChangeNotifier : public QObject
{
    Q_OBJECT

public:
    /// Holds the signal back for as long as it lives. Batches may nest.
    class [[nodiscard]] Batch
    {
    public:
        Batch(ChangeNotifier &notifier, Changes changes = {});
        ~Batch();
        Q_DISABLE_COPY_MOVE(Batch)

    private:
        ChangeNotifier &m_notifier;
    };

    using QObject::QObject;

signals:
    /// A change that a listener makes is signalled after all have heard of this one.
    void changed(Changes changes);

private:
    Changes m_pending;
    int m_depth = 0;
};
