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
    /// `then` is called once the work has succeeded.
    void write(const Work &work, const std::function<void()> &then = {});
    /// Blocks until all is written, for an owner that is going away: nobody is called back. Without
    /// it, destroying the writer cancels its work.
    void flush();

private:
    struct Request
    {
        Work work;
        std::function<void()> then;
    };

    void startNext();

    Job m_job{this};
    QList<Request> m_waiting;
};
