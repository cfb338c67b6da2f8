#include "model/Session.h"

#include "core/Error.h"

#include <QtConcurrentRun>

namespace {

constexpr int savingDelay = 400;
constexpr int clockSavingInterval = 2000;

} // namespace

Session::Session(MazeModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);

    connect(&m_timer, &QTimer::timeout, this, [this] {
        // A slow disk gets the latest state when it is ready, not a queue of old ones.
        if (m_writer.activeThreadCount() > 0)
            return schedule();
        store(m_model.document().isModified() || isGameInProgress());
        if (m_model.game().isClockRunning())
            m_timer.start(clockSavingInterval);
    });
    connect(&model.game(), &Game::changed, this, &Session::schedule);
    connect(&model.document(), &MazeDocument::statusChanged, this, &Session::schedule);
    connect(&model.document(), &MazeDocument::changed, &m_resumeJob, &Job::abandon);
}

Session::~Session()
{
    m_writer.waitForDone();
}

void Session::resume(const std::shared_ptr<SessionSlot> &slot)
{
    m_resumeJob.start(
        tr("Resuming"), Job::Size::Long,
        [slot](const Progress &progress) {
            try {
                return slot->load(progress);
            } catch (const Error &error) {
                throw Error(tr("The saved game or unsaved maze cannot be opened. %1 %2")
                                .arg(error.message(), slot->setAside()));
            }
        },
        [this, slot](const SavedSession &saved) {
            store(false);
            m_slot = slot;
            m_isStored = true;
            m_model.open(saved.contents);
            m_model.game().setMaze(m_model.maze(), saved.game);
        });
}

void Session::close()
{
    m_timer.stop();
    m_isClosed = true;
    store(!m_model.document().isModified() && isGameInProgress());
}

void Session::schedule()
{
    if (!m_isClosed && (!m_timer.isActive() || m_timer.remainingTime() > savingDelay))
        m_timer.start(savingDelay);
}

void Session::store(bool isWanted)
{
    if (!std::exchange(m_isStored, isWanted) && !isWanted)
        return;
    const SavedSession saved{m_model.document().contents(), m_model.game().state()};
    auto *watcher = new QFutureWatcher<std::optional<QString>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        // One message for a run of failures is enough.
        const std::optional<QString> failure = watcher->result();
        if (!std::exchange(m_hasFailed, failure.has_value()) && failure)
            emit failed(
                tr("Your game and edits cannot be kept for the next launch. %1").arg(*failure));
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run(&m_writer, [slot = m_slot, saved, isWanted] {
        return failureOf([&] { isWanted ? slot->save(saved) : slot->erase(); });
    }));
}

bool Session::isGameInProgress() const
{
    return m_model.game().hasBegun() && !m_model.game().player().hasFinished();
}
