#pragma once

#include "jobs/Job.h"

/// Writes files in the background, one after another: a later one must not cancel an earlier one.
class SerialWriter : public QObject
{
    Q_OBJECT

public:
    using Work = std::function<void(const Progress &)>;

    explicit SerialWriter(QObject *parent = nullptr);

    bool isWriting() const { return m_job.isRunning() || !m_waiting.isEmpty(); }
    /// `then` is called once the file is whole.
    void write(const QString &path, const Work &work, const std::function<void()> &then = {});

signals:
    void written(const QString &path);

private:
    Job m_job{this};
    QList<std::function<void()>> m_waiting;
};
