#include "model/ExportQueue.h"

ExportQueue::ExportQueue(QObject *parent)
    : QObject(parent)
{
    connect(
        &m_job, &Job::runningChanged, this,
        [this] {
            if (m_job.isRunning() || m_waiting.isEmpty())
                return;
            const std::pair<QString, Work> next = m_waiting.takeFirst();
            write(next.first, next.second);
        },
        Qt::QueuedConnection);
}

void ExportQueue::write(const QString &path, const Work &work)
{
    if (m_job.isRunning())
        return m_waiting.append({path, work});
    m_job.start(
        tr("Exporting"), Job::Size::Long,
        [work](const Progress &progress) { return work(progress), true; },
        [this, path](bool) { emit written(path); });
}
