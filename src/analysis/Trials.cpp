#include "analysis/Trials.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "generate/MazeCode.h"
#include "search/Program.h"
#include "search/Solution.h"

QString nameOf(Measure measure)
{
    return QStringList{Text::tr("Visited cells"), Text::tr("Moves"), Text::tr("Cost"),
                       Text::tr("Peak frontier")}
        .at(int(measure));
}

Trials::Trials(Experiment experiment)
    : m_experiment(std::move(experiment))
    , m_conditions(m_experiment.conditions())
    , m_results(indexOf({m_experiment.trials, 0}))
{
}

Recipe Trials::recipeOf(TrialId id) const
{
    Recipe recipe = m_conditions[id.condition].recipe;
    recipe.seed += quint64(id.trial);
    return recipe;
}

void Trials::run(int threads, const Progress &progress)
{
    constexpr qint64 cellsPerBatch = 50'000;
    constexpr qint64 cellsHeldAtOnce = 256'000'000;
    qint64 largest = 1;
    for (const Condition &condition : std::as_const(m_conditions))
        largest = std::max<qint64>(largest, condition.recipe.grid().cellCount()
                                                * qint64(condition.recipe.isRectangle() ? 1 : 8));
    for (const NamedMaze &file : std::as_const(m_experiment.files))
        largest = std::max<qint64>(largest, file.maze.grid().cellCount());
    qint64 longest = largest;
    for (const SolverChoice &solver : std::as_const(m_experiment.solvers))
        longest = std::max(longest, solver.workOn(largest));
    QThreadPool pool;
    pool.setMaxThreadCount(int(std::clamp<qint64>(cellsHeldAtOnce / largest, 1, threads)));

    const qint64 mazes = m_experiment.trials * m_conditions.size();
    const qint64 batchSize = std::clamp<qint64>(cellsPerBatch / longest, 1, 500);
    forEachInParallel(&pool, (mazes + batchSize - 1) / batchSize, progress, [&](qint64 batch) {
        // A large maze must be able to stop half way; it reports the share at which it began.
        const double share = double(batch * batchSize) / double(mazes);
        const Progress within = batchSize == 1 ? progress.part(share, share) : Progress();
        for (qint64 maze = batch * batchSize; maze < std::min(mazes, (batch + 1) * batchSize);
             ++maze)
            runOne({maze / m_conditions.size(), int(maze % m_conditions.size())}, within);
        noteDone(batch, batchSize);
    });
}

void Trials::runOne(TrialId id, const Progress &progress)
{
    const Maze maze = fileOf(id) ? fileOf(id)->maze : generate(recipeOf(id), progress, nullptr);
    const Condition &condition = m_conditions.at(id.condition);
    const Comparison comparison =
        compare(maze, condition.solvers, condition.order, progress, nullptr);
    TrialResult *result = &m_results[indexOf(id)];
    for (int solver = 0; const Solution &solution : comparison.solutions) {
        if (solution.trace && solution.trace->fault) {
            const std::pair fault(id.trial,
                                  QStringLiteral("%1, %2: %3")
                                      .arg(condition.solvers[solver].shortName(),
                                           fileOf(id) ? fileOf(id)->name : codeOf(recipeOf(id)),
                                           solution.trace->fault->text()));
            const std::lock_guard lock(m_mutex);
            auto &first = m_faults.try_emplace(solver, fault).first->second;
            first = std::min(first, fault);
        }
        ++solver;
        *result++ = {{qint32(solution.counters.visited),
                      solution.isFound() ? qint32(solution.route->length()) : 0,
                      qint32(solution.cost), qint32(solution.counters.peakFrontier)},
                     quint32(solution.steps),
                     solution.outcome,
                     solution.isFound() && solution.cost == comparison.leastCost};
    }
}

QStringList Trials::firstFaults() const
{
    const std::lock_guard lock(m_mutex);
    QStringList sentences;
    for (const auto &[solver, fault] : m_faults)
        sentences.append(fault.second);
    return sentences;
}

void Trials::noteDone(qint64 batch, qint64 batchSize)
{
    const std::lock_guard lock(m_mutex);
    m_doneEarly.insert(batch);
    while (m_doneEarly.erase(m_nextBatch) > 0)
        ++m_nextBatch;
    m_completed = std::min(m_experiment.trials, m_nextBatch * batchSize / m_conditions.size());
}
