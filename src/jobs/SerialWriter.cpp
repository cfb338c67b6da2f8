#include "jobs/SerialWriter.h"

SerialWriter::SerialWriter(QObject *parent)
    : QObject(parent)
{
    connect(
        &m_job, &Job::runningChanged, this,
        [this] {
            if (m_job.isRunning() || m_waiting.isEmpty())
                return;
            m_waiting.takeFirst()();
        },
        Qt::QueuedConnection);
}

void SerialWriter::write(const QString &path, const Work &work, const std::function<void()> &then)
{
    if (m_job.isRunning())
        return m_waiting.append([this, path, work, then] { write(path, work, then); });
    m_job.start(
        tr("Exporting"), Job::Size::Long,
        [work](const Progress &progress) { return work(progress), true; },
        [this, path, then](bool) {
            if (then)
                then();
            emit written(path);
        });
}
