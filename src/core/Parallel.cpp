#include "core/Parallel.h"

#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

void forEachInParallel(QThreadPool *pool, qint64 count, const Progress &progress,
                       const std::function<void(qint64)> &work)
{
    std::atomic<qint64> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (qint64 index = next++; index < count; index = next++) {
                progress.report(index, count);
                work(index);
            }
        } catch (...) {
            next = count;
            const std::lock_guard lock(mutex);
            if (!failure)
                failure = std::current_exception();
        }
    };

    QList<QFuture<void>> helpers;
    for (qint64 threads = pool ? std::min<qint64>(pool->maxThreadCount(), count) : 1; threads > 1;
         --threads)
        helpers.append(QtConcurrent::run(pool, drain));
    drain();
    for (QFuture<void> &helper : helpers)
        helper.waitForFinished();
    if (failure)
        std::rethrow_exception(failure);
}
