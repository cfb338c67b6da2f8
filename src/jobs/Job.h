#pragma once

#include "core/Progress.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>

#include <memory>

/// Does long work on another thread, one piece at a time: starting a new piece cancels the old.
/// Work must hold values only, never a pointer to whoever asked for it.
class Job : public QObject
{
    Q_OBJECT

public:
    /// Quick work is done before start() returns, so that a key acts before the next one arrives.
    enum class Size { Quick, Long };
    static constexpr int progressRange = 1000;

    /// The size of work that passes a few times over so many cells.
    static Size sizeFor(qint64 cells) { return cells <= 40'000 ? Size::Quick : Size::Long; }

    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    /// Runs `work(progress)`, then hands its result to `done` on this object's thread. Call it
    /// last, with all state in place: then it makes no difference whether `done` comes at once or
    /// later.
    template<typename Work, typename Done>
    void start(const QString &title, Size size, Work work, Done done)
    {
        launch(title, size,
               [work = std::move(work),
                done = std::move(done)](const Progress &progress) mutable -> Completion {
                   auto result = std::make_shared<decltype(work(progress))>(work(progress));
                   return [result, done] { done(std::move(*result)); };
               });
    }

    bool isRunning() const { return m_watcher != nullptr; }
    /// Cancelled work, too, has let go of its thread.
    bool isIdle() const { return !isRunning() && m_pool.activeThreadCount() == 0; }
    const QString &title() const { return m_title; }
    int progress() const { return m_watcher ? m_watcher->progressValue() : 0; }

    /// Blocks until the work has ended. `done` is still called from the event loop.
    void wait() { m_pool.waitForDone(); }
    /// Stops the work without a word.
    void abandon();
    /// Stops the work at the user's wish.
    void cancel();

signals:
    void runningChanged();
    void failed(const QString &message);
    /// The work failed or was cancelled, so `done` will not be called.
    void aborted();

private:
    using Completion = std::function<void()>;
    using Task = std::function<Completion(const Progress &)>;

    void launch(const QString &title, Size size, Task task);
    void release();

    QThreadPool m_pool;
    QFutureWatcher<Completion> *m_watcher = nullptr;
    QString m_title;
};
