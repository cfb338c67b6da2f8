#pragma once

#include "jobs/Job.h"
#include "timeline/Run.h"

#include <QElapsedTimer>
#include <QTimer>

#include <limits>

/// The timeline: one QTimer that gives each of its runs the same number of steps. Going back is
/// running again from the start. Requests move a target step, so none is lost while a seek is busy.
class Playback : public QObject
{
    Q_OBJECT

public:
    static constexpr double fastest = std::numeric_limits<double>::infinity();
    static constexpr int ticksPerSecond = 60;

    enum class Phase {
        Empty,
        Loading, ///< the length is not known yet, but requests are taken
        Loaded,
    };
    /// A step that can be named before the length is known.
    struct Position
    {
        enum class Origin { Start, End };

        Origin origin = Origin::Start;
        Steps offset = 0; ///< not above 0 from the end
    };

    explicit Playback(QObject *parent = nullptr);

    /// Empties the timeline but goes on taking requests, which load() carries out.
    void beginLoading(Position position, bool playing);
    /// `cells` is the size of the maze, which tells what a restart costs. A track with no
    /// way to start keeps its place, and has no run.
    void load(QList<Track> tracks, Cell cells);
    void clear();

    Phase phase() const { return m_phase; }
    bool isPlaying() const { return m_isPlaying; }
    /// Whether the runs are not there yet, or away on a worker.
    bool isBusy() const { return m_phase != Phase::Empty && m_runs.empty(); }
    Steps step() const { return m_step; }
    /// Where the timeline is going. At its end, that is the end and not a number.
    Position position() const;
    /// The same as a step; while loading, as far as that is known.
    Steps target() const { return m_target; }
    Steps length() const { return m_length; }
    bool isAtEnd() const;
    /// Null while busy.
    const Run *run(int index) const
    {
        return index < int(m_runs.size()) ? m_runs[index].get() : nullptr;
    }

    /// Keeps the runs of a large maze as they are, for as long as the result lives, so that a
    /// worker can draw them: playing waits, and a seek makes new ones. Null for a maze that is
    /// quick to copy.
    std::shared_ptr<const void> pinRuns();

    /// In steps a second.
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// Playing from the end starts again.
    void setPlaying(bool playing);
    /// These three pause.
    void seek(Steps step) { moveTo({Position::Origin::Start, step}); }
    void seekToEnd() { moveTo({Position::Origin::End}); }
    void stepBy(Steps steps);

signals:
    /// The runs, the target, the length, the speed or whether it plays has changed.
    void changed();
    /// A seek or a step was cancelled or failed, and the runs went with it.
    void lost();

private:
    using Runs = std::vector<std::shared_ptr<Run>>;

    void reset(Phase phase);
    void aimAt(Position position);
    void moveTo(Position position);
    void tick();
    /// Returns the step that was reached within the time of a tick.
    Steps advanceToward(Steps due);
    void catchUp();
    void arrive(Runs runs, Steps step);
    void discardRuns();

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    Job m_seekJob{this};
    QList<Track> m_tracks;
    Runs m_runs;
    std::weak_ptr<const Runs> m_pinned;
    Cell m_cells = 0;
    Steps m_step = 0;
    Steps m_target = 0;
    Steps m_soughtStep = 0;
    Steps m_length = 0;
    double m_speed = ticksPerSecond;
    double m_credit = 0; ///< the fraction of a step that is due
    Phase m_phase = Phase::Empty;
    Position m_wanted; ///< while loading
    bool m_isPlaying = false;
};
