#pragma once

#include "analysis/Experiment.h"
#include "core/ZeroedArray.h"

#include <atomic>
#include <map>
#include <mutex>
#include <set>

enum class Measure { Visited, Moves, Cost, PeakFrontier };
inline constexpr std::array allMeasures{Measure::Visited, Measure::Moves, Measure::Cost,
                                        Measure::PeakFrontier};

QString nameOf(Measure measure);

/// One solver on one maze.
struct TrialResult
{
    std::array<qint32, allMeasures.size()> figures;
    quint32 steps;
    Outcome outcome;
    bool isBest; ///< its route costs no more than any

    bool isFound() const { return outcome == Outcome::Found; }
    /// A run that failed has no moves and no cost.
    std::optional<qint32> operator[](Measure measure) const
    {
        return isFound() || measure == Measure::Visited || measure == Measure::PeakFrontier
                   ? std::optional(figures[std::size_t(measure)])
                   : std::nullopt;
    }
};

/// One maze of an experiment.
struct TrialId
{
    qint64 trial = 0;
    int condition = 0;
};

/// The results of an experiment. The trials below completed() never change, so they may be read on
/// any thread while the rest are run.
class Trials
{
public:
    /// Throws Error.
    explicit Trials(Experiment experiment);

    const Experiment &experiment() const { return m_experiment; }
    const QList<Condition> &conditions() const { return m_conditions; }
    qint64 completed() const { return m_completed; }

    /// One for each solver.
    std::span<const TrialResult> resultsOf(TrialId id) const
    {
        return m_results.items().subspan(indexOf(id), m_experiment.solvers.size());
    }
    Recipe recipeOf(TrialId id) const;
    /// Null unless the experiment runs on files.
    const NamedMaze *fileOf(TrialId id) const
    {
        return m_experiment.files.isEmpty() ? nullptr : &m_experiment.files[id.trial];
    }

    /// For each user's program that has gone wrong so far, a sentence on its first fault.
    QStringList firstFaults() const;

    /// Each result has its own place, so the number of threads changes nothing. Fewer are used
    /// where the mazes are too large to hold one for each.
    void run(int threads, const Progress &progress);

private:
    qint64 indexOf(TrialId id) const
    {
        return (id.trial * m_conditions.size() + id.condition) * m_experiment.solvers.size();
    }
    void runOne(TrialId id, const Progress &progress);
    void noteDone(qint64 batch, qint64 batchSize);

    Experiment m_experiment;
    QList<Condition> m_conditions;
    ZeroedArray<TrialResult> m_results;
    std::atomic<qint64> m_completed = 0;
    mutable std::mutex m_mutex;
    std::map<int, std::pair<qint64, QString>> m_faults; ///< by solver: the trial and the sentence
    std::set<qint64> m_doneEarly;                       ///< batches that wait for an earlier one
    qint64 m_nextBatch = 0;
};
