#include "jobs/Job.h"

#include "core/Error.h"

#include <QtConcurrentRun>

Job::Job(QObject *parent)
    : QObject(parent)
{
    // New work waits for cancelled work to let go of its memory.
    m_pool.setMaxThreadCount(1);
}

Job::~Job()
{
    if (m_watcher)
        m_watcher->cancel();
}

void Job::launch(const QString &title, Size size, Task task)
{
    abandon();
    // Failed work completes by reporting its error. Only that uses `this`, on this thread.
    auto attempt = [this, task = std::move(task)](const Progress &progress) {
        Completion completion;
        if (const std::optional<QString> failure =
                failureOf([&] { completion = task(progress); })) {
            completion = [this, message = *failure] {
                emit aborted();
                emit failed(message);
            };
        }
        return completion;
    };
    if (size == Size::Quick)
        return attempt({})();

    m_title = title;
    m_watcher = new QFutureWatcher<Completion>(this);
    connect(m_watcher, &QFutureWatcherBase::finished, this, [this] {
        const Completion completion = m_watcher->result();
        release();
        completion();
    });
    m_watcher->setFuture(
        QtConcurrent::run(&m_pool, [attempt = std::move(attempt)](QPromise<Completion> &promise) {
            promise.setProgressRange(0, progressRange);
            try {
                promise.addResult(attempt(Progress([&promise](double share) {
                    if (promise.isCanceled())
                        throw Cancelled();
                    promise.setProgressValue(int(share * progressRange));
                })));
            } catch (const Cancelled &) {
                // Nobody is listening any more.
            }
        }));
    emit runningChanged();
}

void Job::abandon()
{
    if (!m_watcher)
        return;
    m_watcher->cancel();
    release();
}

void Job::cancel()
{
    if (!m_watcher)
        return;
    abandon();
    emit aborted();
}

void Job::release()
{
    m_watcher->disconnect(this);
    std::exchange(m_watcher, nullptr)->deleteLater();
    emit runningChanged();
}
