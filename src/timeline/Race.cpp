#include "timeline/Race.h"

#include "timeline/BuildRun.h"
#include "timeline/StepView.h"

Race::Race(QObject *parent)
    : QObject(parent)
{
    connect(&m_notifier, &ChangeNotifier::changed, this, &Race::changed);
    connect(&m_playback, &Playback::changed, this, [this] {
        m_part = StepPart::Whole;
        readLanes();
    });
    connect(&m_playback, &Playback::lost, this, &Race::clear);
    connect(&m_planJob, &Job::aborted, this, &Race::clear);
}

const Lane *Race::rival() const
{
    return m_lanes.first().isPlayer() && m_lanes.last().solver() ? &m_lanes.last() : nullptr;
}

QList<SolverChoice> Race::solvers() const
{
    QList<SolverChoice> all;
    for (const Lane &each : m_lanes) {
        if (each.solver())
            all.append(*each.solver());
    }
    return all;
}

bool Race::hasProgram() const
{
    return std::any_of(m_lanes.begin(), m_lanes.end(),
                       [](const Lane &each) { return each.solver() && each.solver()->program; });
}

QList<SearchResult> Race::liveResults() const
{
    QList<SearchResult> all;
    for (const Lane &each : m_lanes) {
        if (each.solver())
            all.append(each.result);
    }
    return all;
}

QList<SearchResult> Race::earlierResults() const
{
    QList<SearchResult> earlier = m_ended;
    for (const SearchResult &live : liveResults())
        earlier.removeIf([&](const SearchResult &ended) { return ended.solver == live.solver; });
    return earlier;
}

void Race::stepByLine()
{
    const ChangeNotifier::Batch batch(m_notifier, Change::Timeline);
    const bool canSplit = std::any_of(m_lanes.cbegin(), m_lanes.cend(), [](const Lane &each) {
        return each.search() && hasParts(*each.search());
    });
    if (!canSplit || m_part == StepPart::Test)
        return m_playback.stepBy(1);
    m_playback.setPlaying(false);
    m_part = m_part == StepPart::Whole ? StepPart::Take : StepPart::Test;
}

void Race::clear()
{
    setLanes({Lane::ThePlayer()});
}

void Race::lineUp(const QList<SolverChoice> &solvers)
{
    setLanes({solvers.begin(), solvers.end()});
}

void Race::lineUpRival(const SolverChoice &solver, double pace, bool hasWon)
{
    const ChangeNotifier::Batch batch(m_notifier);
    setLanes({Lane::ThePlayer(), solver});
    m_hasRivalWon = hasWon;
    m_playback.setSpeed(pace);
}

void Race::setLanes(const QList<Lane::Contestant> &contestants)
{
    const ChangeNotifier::Batch batch(m_notifier, Change::Lanes);
    m_planJob.abandon();
    m_lanes.clear();
    for (const Lane::Contestant &contestant : contestants)
        m_lanes.append({contestant});
    m_playback.clear();
}

void Race::rewind(Playback::Position position, bool playing)
{
    m_planJob.abandon();
    for (Lane &each : m_lanes) {
        if (each.solver())
            each.result = {each.solver()->settledIn(m_order), SearchResult::State::Ready};
    }
    m_playback.beginLoading(position, playing);
}

void Race::run(const Maze &maze)
{
    m_grid = maze.grid();
    qint64 work = 0;
    for (const SolverChoice &solver : solvers())
        work = std::max(work, solver.workOn(m_grid.cellCount()));
    m_planJob.start(
        tr("Searching"), Job::sizeFor(work),
        [maze, racers = solvers(), order = m_order](const Progress &progress) {
            return SearchRun::plan(maze, racers, order, progress);
        },
        [this](QList<SearchRun::Plan> plans) {
            const ChangeNotifier::Batch batch(m_notifier);
            QList<Track> tracks;
            for (const Lane &each : std::as_const(m_lanes))
                tracks.append(each.solver() ? plans.takeFirst().track() : Track());
            m_playback.load(tracks, m_grid.cellCount());
            if (isOfSolvers())
                m_playback.setSpeed(speedForSearch());
        });
}

void Race::watchBuilding(const Recipe &recipe, const Maze &finished,
                         std::optional<Playback::Position> pausedAt)
{
    const ChangeNotifier::Batch batch(m_notifier);
    m_grid = finished.grid();
    setLanes({recipe});
    rewind(pausedAt.value_or(Playback::Position()), !pausedAt);
    m_planJob.start(
        tr("Generating"), Job::sizeFor(recipe.generator->typicalSteps(recipe.size) / 2),
        [recipe, finished](const Progress &progress) {
            return BuildRun::track(recipe, finished, progress);
        },
        [this](const Track &track) {
            constexpr double secondsToBuild = 4;
            m_playback.setSpeed(std::max(double(track.length) / secondsToBuild, 10.0));
            // Sorting or drawing a generator's state costs several times what a search's does.
            m_playback.load({track}, 4 * m_grid.cellCount());
        });
}

void Race::forgetResults()
{
    const ChangeNotifier::Batch batch(m_notifier, Change::Timeline);
    m_ended.clear();
}

void Race::setOrder(NeighbourOrder order)
{
    const ChangeNotifier::Batch batch(m_notifier, Change::Lanes);
    m_order = order;
}

void Race::chooseSpeed(double speed)
{
    if (!isBuilding())
        m_chosenSpeed = {m_grid, speed};
    m_playback.setSpeed(speed);
}

void Race::setPlayerResult(const SearchResult &result)
{
    if (rival() && result.hasEnded() && !playerResult().hasEnded())
        m_hasRivalWon = rival()->result.state == SearchResult::State::Finished;
    m_playerLane.result = result;
    readLanes();
}

void Race::readLanes()
{
    const ChangeNotifier::Batch batch(m_notifier, Change::Timeline);
    const bool hidesSolvers = m_lanes.first().isPlayer() && !playerResult().hasEnded();
    for (int index = 0; Lane & each : m_lanes) {
        each.run = m_playback.run(index++);
        each.isHidden = each.solver() && hidesSolvers;
        if (each.isPlayer())
            each.result = playerResult();
        const auto *search = dynamic_cast<const SearchRun *>(each.run);
        if (!search)
            continue;
        each.result = search->result();
        if (each.result.hasEnded()) {
            m_ended.removeIf(
                [&](const SearchResult &old) { return old.solver == each.result.solver; });
            m_ended.append(each.result);
        } else if (!m_playback.isPlaying()) {
            each.result.state = SearchResult::State::Paused;
        }
    }
}

double Race::speedForSearch() const
{
    constexpr double secondsToSearch = 15;
    if (m_chosenSpeed && m_chosenSpeed->first == m_grid)
        return m_chosenSpeed->second;
    // One step a tick, unless the maze is so small that it would be over at once, or is large.
    const double cells = m_grid.cellCount();
    const double evenPace = std::clamp<double>(cells / 5, 4, Playback::ticksPerSecond);
    return cells <= secondsToSearch * Playback::ticksPerSecond
                   && m_playback.length() <= 4 * m_grid.cellCount()
               ? evenPace
               : std::max(evenPace, double(m_playback.length()) / secondsToSearch);
}
