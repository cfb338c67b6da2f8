#include "timeline/Playback.h"

#include "core/Parallel.h"

#include <QtConcurrentRun>

namespace {

constexpr qint64 tickBudgetNanoseconds = 6'000'000;
constexpr Steps stepsBetweenClockReads = 8192;
/// About as many cells or steps as can be dealt with between two frames.
constexpr qint64 quickWork = 150'000;
/// Above this, copying or freeing a run takes longer than a frame.
constexpr Cell largeMaze = 4'000'000;

} // namespace

Playback::Playback(QObject *parent)
    : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
    connect(&m_seekJob, &Job::aborted, this, [this] {
        clear();
        emit lost();
    });
}

void Playback::beginLoading(Position position, bool playing)
{
    reset(Phase::Loading);
    aimAt(position);
    m_isPlaying = playing;
    emit changed();
}

void Playback::load(QList<Track> tracks, Cell cells)
{
    m_tracks = std::move(tracks);
    m_cells = cells;
    for (const Track &track : std::as_const(m_tracks))
        m_length = std::max(m_length, track.length);
    m_phase = Phase::Loaded;
    aimAt(m_wanted);
    m_isPlaying = m_isPlaying && m_target < m_length;
    catchUp();
}

void Playback::clear()
{
    reset(Phase::Empty);
    emit changed();
}

void Playback::reset(Phase phase)
{
    m_seekJob.abandon();
    m_timer.stop();
    discardRuns();
    m_tracks.clear();
    m_step = m_target = m_length = 0;
    m_isPlaying = false;
    m_phase = phase;
}

Playback::Position Playback::position() const
{
    if (m_phase != Phase::Loaded)
        return m_phase == Phase::Loading ? m_wanted : Position();
    return m_target == m_length ? Position{Position::Origin::End}
                                : Position{Position::Origin::Start, m_target};
}

bool Playback::isAtEnd() const
{
    const Position now = position();
    return now.origin == Position::Origin::End && now.offset == 0;
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    emit changed();
}

void Playback::setPlaying(bool playing)
{
    if (m_phase == Phase::Empty || playing == m_isPlaying)
        return;
    if (playing && isAtEnd())
        aimAt({});
    m_isPlaying = playing && (m_phase == Phase::Loading || m_length > 0);
    catchUp();
}

void Playback::stepBy(Steps steps)
{
    const Position now = position();
    moveTo({now.origin, now.offset + steps});
}

void Playback::aimAt(Position position)
{
    const bool isFromEnd = position.origin == Position::Origin::End;
    m_wanted = {position.origin, isFromEnd ? std::min<Steps>(position.offset, 0)
                                           : std::max<Steps>(position.offset, 0)};
    m_target = std::max<Steps>((isFromEnd ? m_length : 0) + m_wanted.offset, 0);
    if (m_phase == Phase::Loaded)
        m_target = std::min(m_target, m_length);
}

void Playback::moveTo(Position position)
{
    if (m_phase == Phase::Empty)
        return;
    aimAt(position);
    m_isPlaying = false;
    catchUp();
}

std::shared_ptr<const void> Playback::pinRuns()
{
    std::shared_ptr<const Runs> pinned = m_pinned.lock();
    if (!pinned && m_cells > largeMaze && !m_runs.empty())
        m_pinned = pinned = std::make_shared<const Runs>(m_runs);
    return pinned;
}

void Playback::tick()
{
    if (!m_pinned.expired())
        return;

    // Whole ticks, so that one step a tick stays even although the timer is not.
    const qint64 ticks = std::clamp<qint64>(
        qRound(double(m_sinceTick.restart()) * ticksPerSecond / 1000 - 0.2), 1, ticksPerSecond / 4);
    m_credit =
        std::min(m_credit + m_speed * double(ticks) / ticksPerSecond, double(m_length - m_step));
    if (m_credit < 1)
        return;
    const Steps due = m_step + Steps(m_credit);
    m_credit -= std::floor(m_credit);
    // As a job, so that running out of memory is reported and does not escape from the timer.
    m_seekJob.start(
        {}, Job::Size::Quick, [this, due](const Progress &) { return advanceToward(due); },
        [this](Steps reached) {
            m_target = m_step = reached;
            if (m_step == m_length) {
                m_isPlaying = false;
                m_timer.stop();
            }
            emit changed();
        });
}

Steps Playback::advanceToward(Steps due)
{
    Steps step = m_step;
    do {
        const Steps batch = std::min(due - step, stepsBetweenClockReads);
        for (const auto &run : m_runs) {
            if (run)
                run->engine().advance(batch);
        }
        step += batch;
    } while (step < due && m_sinceTick.nsecsElapsed() < tickBudgetNanoseconds);
    for (const auto &run : m_runs) {
        if (run)
            run->refresh(Run::Detail::Moving);
    }
    return step;
}

void Playback::catchUp()
{
    m_timer.stop();
    // A seek under way is let finish, so that scrubbing shows frames, unless it goes much too far.
    constexpr Steps notWorthFinishing = 4'000'000;
    if (m_phase == Phase::Loading
        || (m_seekJob.isRunning() && m_soughtStep - m_target < notWorthFinishing)) {
        emit changed();
        return;
    }

    const bool isPinned = !std::exchange(m_pinned, {}).expired();
    const bool restarts = m_runs.empty() || m_target < m_step || isPinned;
    const Run::Detail detail = m_isPlaying ? Run::Detail::Moving : Run::Detail::Still;
    const qint64 work =
        restarts ? m_target + m_cells : m_target - m_step + (m_isPlaying ? 0 : m_cells / 8);
    const bool isQuick = work < quickWork;
    m_soughtStep = m_target;
    auto runs = std::make_shared<Runs>(std::exchange(m_runs, {}));
    m_seekJob.start(
        tr("Seeking"), isQuick ? Job::Size::Quick : Job::Size::Long,
        [runs, tracks = m_tracks, target = m_target, restarts, detail,
         isQuick](const Progress &progress) {
            // Taken out of the shared holder, so that they are freed here and not where it is.
            Runs own = std::exchange(*runs, {});
            own.resize(tracks.size());
            forEachInParallel(isQuick ? nullptr : QThreadPool::globalInstance(), tracks.size(), {},
                              [&](qint64 index) {
                                  if (!tracks[index].start)
                                      return;
                                  if (restarts) {
                                      own[index] = nullptr;
                                      own[index] = tracks[index].start();
                                  }
                                  Engine &engine = own[index]->engine();
                                  const Steps from = engine.steps();
                                  while (engine.steps() < target && !engine.isDone()) {
                                      progress.report(engine.steps() - from, target - from);
                                      engine.advance(
                                          std::min<Steps>(target - engine.steps(), 1 << 18));
                                  }
                                  own[index]->refresh(detail);
                              });
            return own;
        },
        [this, step = m_target](Runs arrived) { arrive(std::move(arrived), step); });
    if (m_seekJob.isRunning())
        emit changed();
}

void Playback::arrive(Runs runs, Steps step)
{
    m_runs = std::move(runs);
    m_step = step;
    if (m_target != m_step) {
        emit changed();
        return catchUp();
    }
    if (m_isPlaying) {
        m_credit = 0;
        m_sinceTick.start();
        m_timer.start();
    }
    emit changed();
}

void Playback::discardRuns()
{
    m_pinned.reset();
    if (m_cells > largeMaze)
        QThreadPool::globalInstance()->start(
            [runs = std::exchange(m_runs, {})]() mutable { runs.clear(); });
    m_runs.clear();
}
