#pragma once

#include "core/Progress.h"

#include <QtGlobal>

class QThreadPool;

/// Calls `work(i)` for each i below `count` on the pool's threads, or on this one alone if `pool`
/// is null. The first exception that any call or the progress throws stops the rest, and is thrown
/// here as it was.
void forEachInParallel(QThreadPool *pool, qint64 count, const Progress &progress,
                       const std::function<void(qint64)> &work);
