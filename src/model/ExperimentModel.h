#pragma once

#include "jobs/Job.h"
#include "render/Chart.h"

#include <QElapsedTimer>
#include <QTimer>

/// Runs an experiment in the background, and keeps a summary and a chart of what it has so far.
class ExperimentModel : public QObject
{
    Q_OBJECT

public:
    /// An experiment that ran for less is quicker to run again than to be asked about.
    static constexpr int longRunMilliseconds = 3000;

    explicit ExperimentModel(QObject *parent = nullptr);

    /// Throws Error before any work if the experiment is past a limit.
    void start(const Experiment &experiment);
    /// Keeps the trials that are complete.
    void cancel() { m_runJob.cancel(); }
    bool isRunning() const { return m_runJob.isRunning(); }
    int progress() const { return m_runJob.progress(); }
    /// Nothing until there is enough to go by.
    std::optional<qint64> secondsLeft() const;

    bool holdsLongUnsavedWork() const;
    /// The first `count` of these trials are in a file.
    void markSaved(const std::shared_ptr<const Trials> &trials, qint64 count);

    /// The trials that summary() and chart() are of. Null before the first results.
    const std::shared_ptr<const Trials> &trials() const { return m_shown; }
    const Summary &summary() const { return m_summary; }
    const Chart &chart() const { return m_chart; }
    const ChartRequest &request() const { return m_request; }
    void setRequest(const ChartRequest &request);

signals:
    void progressed();
    void resultsChanged();
    void failed(const QString &message);

private:
    void evaluate();

    Job m_runJob{this};
    Job m_evaluationJob{this};
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::shared_ptr<Trials> m_running;
    std::shared_ptr<const Trials> m_shown;
    Summary m_summary;
    Chart m_chart;
    ChartRequest m_request;
    bool m_isLongAndUnsaved = false;
};
