#include "jobs/SerialWriter.h"

#include "core/Error.h"

SerialWriter::SerialWriter(QObject *parent)
    : QObject(parent)
{
    connect(&m_job, &Job::runningChanged, this, &SerialWriter::startNext, Qt::QueuedConnection);
}

void SerialWriter::write(const Work &work, const std::function<void()> &then)
{
    m_waiting.append({work, then});
    startNext();
}

void SerialWriter::flush()
{
    m_job.wait();
    m_job.abandon();
    for (const Request &request : std::exchange(m_waiting, {}))
        failureOf([&] { request.work({}); });
}

void SerialWriter::startNext()
{
    if (m_job.isRunning() || m_waiting.isEmpty())
        return;
    const Request request = m_waiting.takeFirst();
    m_job.start(
        tr("Exporting"), Job::Size::Long,
        [work = request.work](const Progress &progress) { return work(progress), true; },
        [then = request.then](bool) {
            if (then)
                then();
        });
}
