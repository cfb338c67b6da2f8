#pragma once

#include "jobs/Job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

/// Shows the progress of whichever job is running, offers to cancel it, and reports failures.
/// It stays hidden for jobs that are over in a moment.
class JobIndicator : public QWidget
{
    Q_OBJECT

public:
    explicit JobIndicator(QWidget *parent = nullptr);

    /// Watches all jobs that `owner` holds, at any depth.
    void watchJobsOf(const QObject &owner);

private:
    void refresh();

    QList<QPointer<Job>> m_jobs;
    QPointer<Job> m_shown;
    QTimer m_timer;
    QLabel *m_title;
    QProgressBar *m_bar;
};
