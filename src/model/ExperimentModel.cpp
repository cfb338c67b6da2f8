#include "model/ExperimentModel.h"

#include <QThread>

ExperimentModel::ExperimentModel(QObject *parent)
    : QObject(parent)
{
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        emit progressed();
        if (!m_evaluationJob.isRunning() && m_running->completed() > 0)
            evaluate();
    });
    connect(&m_runJob, &Job::runningChanged, this, [this] {
        isRunning() ? m_timer.start() : m_timer.stop();
        if (!isRunning() && m_clock.elapsed() >= longRunMilliseconds)
            m_isLongAndUnsaved = true;
        emit progressed();
    });
    connect(&m_runJob, &Job::aborted, this, &ExperimentModel::evaluate);
    for (const Job *job : {&m_runJob, &m_evaluationJob})
        connect(job, &Job::failed, this, &ExperimentModel::failed);
}

void ExperimentModel::start(const Experiment &experiment)
{
    m_running = std::make_shared<Trials>(experiment);
    m_evaluationJob.abandon();
    m_clock.start();
    m_isLongAndUnsaved = false;
    m_runJob.start(
        {}, Job::Size::Long,
        [trials = m_running](const Progress &progress) {
            trials->run(QThread::idealThreadCount(), progress);
            return true;
        },
        [this](bool) { evaluate(); });
}

std::optional<qint64> ExperimentModel::secondsLeft() const
{
    const qint64 done = isRunning() ? m_running->completed() : 0;
    if (done == 0 || m_clock.elapsed() < 500)
        return std::nullopt;
    return qint64(double(m_clock.elapsed()) / 1000 * double(m_running->experiment().trials - done)
                  / double(done))
           + 1;
}

bool ExperimentModel::holdsLongUnsavedWork() const
{
    return isRunning() ? m_clock.elapsed() >= longRunMilliseconds : m_isLongAndUnsaved;
}

void ExperimentModel::markSaved(const std::shared_ptr<const Trials> &trials, qint64 count)
{
    if (trials == m_running && count == trials->completed())
        m_isLongAndUnsaved = false;
}

void ExperimentModel::setRequest(const ChartRequest &request)
{
    m_request = request;
    if (m_running)
        evaluate();
}

void ExperimentModel::evaluate()
{
    ChartRequest request = m_request;
    const auto keepWithin = [](int &index, qsizetype count) {
        index = std::clamp(index, 0, int(count) - 1);
    };
    keepWithin(request.condition, m_running->conditions().size());
    keepWithin(request.solverA, m_running->experiment().solvers.size());
    keepWithin(request.solverB, m_running->experiment().solvers.size());
    m_evaluationJob.start(
        {}, Job::Size::Long,
        [trials = m_running, request](const Progress &progress) {
            const Summary summary = summarise(*trials, progress);
            return std::pair(summary, chartOf(*trials, summary, request));
        },
        [this, request](std::pair<Summary, Chart> results) {
            m_shown = m_running;
            m_request = request;
            std::tie(m_summary, m_chart) = std::move(results);
            emit resultsChanged();
        });
}
