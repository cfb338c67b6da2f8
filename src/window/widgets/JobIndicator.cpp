#include "window/widgets/JobIndicator.h"

#include "window/dialogs/Messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

JobIndicator::JobIndicator(QWidget *parent)
    : QWidget(parent)
    , m_title(new QLabel(this))
    , m_bar(new QProgressBar(this))
{
    auto *cancel = new QToolButton(this);
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    cancel->setFixedHeight(fontMetrics().height() + 2);
    cancel->setFocusPolicy(Qt::TabFocus);
    m_bar->setRange(0, Job::progressRange);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(140, 10);
    m_title->setBuddy(m_bar);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{m_title, m_bar, cancel})
        layout->addWidget(part);
    hide();

    m_timer.setInterval(150);
    connect(&m_timer, &QTimer::timeout, this, &JobIndicator::refresh);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (m_shown)
            m_shown->cancel();
    });
}

void JobIndicator::watchJobsOf(const QObject &owner)
{
    for (Job *job : owner.findChildren<Job *>()) {
        m_jobs.append(job);
        connect(job, &Job::failed, this, [this](const QString &message) {
            showMessage(window(), QMessageBox::Warning, message);
        });
        connect(job, &Job::runningChanged, this, [this, job] {
            if (job->isRunning() && !m_timer.isActive())
                m_timer.start();
            else if (!job->isRunning()
                     && std::none_of(m_jobs.cbegin(), m_jobs.cend(),
                                     [](const Job *other) { return other && other->isRunning(); }))
                refresh();
        });
    }
}

void JobIndicator::refresh()
{
    const auto running = std::find_if(m_jobs.cbegin(), m_jobs.cend(),
                                      [](const Job *job) { return job && job->isRunning(); });
    setVisible(running != m_jobs.cend());
    if (running == m_jobs.cend())
        return m_timer.stop();
    m_shown = *running;
    m_title->setText(m_shown->title());
    m_bar->setValue(m_shown->progress());
}
