#include "model/MazeModel.h"

#include "core/Limits.h"
#include "timeline/BuildRun.h"

namespace {

constexpr double secondsToBuild = 4;
constexpr double secondsToSearch = 15;

} // namespace

MazeModel::MazeModel(QObject *parent)
    : QObject(parent)
{
    connect(&m_document, &MazeDocument::replaced, this, &MazeModel::onReplaced);
    connect(&m_document, &MazeDocument::edited, this, &MazeModel::onEdited);
    connect(&m_playback, &Playback::stateChanged, this, &MazeModel::takeReadings);
    connect(&m_playback, &Playback::advanced, this, [this] {
        takeReadings();
        emit advanced();
    });
    connect(&m_playback, &Playback::lost, this, &MazeModel::clear);
    connect(&m_planJob, &Job::aborted, this, &MazeModel::clear);
    connect(&m_mazeJob, &Job::aborted, this, [this] { m_deferred.clear(); });
    connect(&m_game, &Game::changed, this, [this] {
        m_scoreboard.setPlayer(m_game.player().result());
        keepRivalInStep();
    });
    connect(&m_game, &Game::finished, this, [this] {
        m_hasRivalWon = m_scoreboard.seated(1).state == SearchResult::State::Finished;
        emit advanced();
    });
}

const SolverInfo *MazeModel::solverIn(int pane) const
{
    const int index = m_activity == Activity::Rival ? pane - 1 : pane;
    return index >= 0 && index < m_solvers.size() ? m_solvers[index].info : nullptr;
}

const Run *MazeModel::runIn(int pane) const
{
    const int index = m_activity == Activity::Rival ? pane - 1 : pane;
    return index < 0 ? nullptr : m_playback.run(index);
}

const SearchRun *MazeModel::searchRun(int pane) const
{
    return isRivalHidden() ? nullptr : dynamic_cast<const SearchRun *>(runIn(pane));
}

std::optional<SearchResult> MazeModel::searchResultIn(int pane) const
{
    const QList<SearchResult> &live = m_scoreboard.live();
    return solverIn(pane) && !live.isEmpty() ? std::optional(live.value(pane, live.last()))
                                             : std::nullopt;
}

Job::Size MazeModel::jobSizeFor(const Recipe &recipe)
{
    // Eight steps of a random walk take about as long as one cell of other work.
    return Job::sizeFor(std::max(qint64(recipe.size.width()) * recipe.size.height(),
                                 recipe.generator->typicalSteps(recipe.size) / 8));
}

void MazeModel::generate(const Recipe &recipe, Build build)
{
    m_deferred.clear();
    m_mazeJob.start(
        tr("Generating"), jobSizeFor(recipe),
        [recipe](const Progress &progress) { return ::generate(recipe, progress); },
        [this, recipe, build](Maze made) {
            receive({std::move(made), recipe}, build);
        });
}

void MazeModel::receive(MazeContents made, Build build)
{
    const QList<std::function<void()>> requests = std::exchange(m_deferred, {});
    m_document.replace(std::move(made));
    const bool isResumed = m_game.hasBegun() || m_activity != Activity::None;
    if (build == Build::Watched && !isResumed && requests.isEmpty() && !m_game.isFoggy()
        && maze().grid().cellCount() <= BuildRun::cellLimit)
        watchBuilding();
    for (const auto &request : requests)
        request();
}

void MazeModel::open(MazeContents contents)
{
    cancelNewMaze();
    m_document.replace(std::move(contents));
}

void MazeModel::openEmptyGrid(QSize size)
{
    m_deferred.clear();
    m_mazeJob.start(
        tr("Generating"), Job::sizeFor(qint64(size.width()) * size.height()),
        [size](const Progress &) { return Maze::empty(checkedGrid(size.width(), size.height())); },
        [this](Maze made) { receive({std::move(made)}, Build::AtOnce); });
}

void MazeModel::placeEnds(Placement placement)
{
    m_endsJob.start(
        tr("Placing the ends"), Job::sizeFor(maze().grid().cellCount()),
        [moved = maze(), placement, seed = randomSeed()](const Progress &progress) mutable {
            ::placeEnds(moved, placement, seed, progress);
            return std::pair(moved.start(), moved.goals());
        },
        [this](const std::pair<Cell, QList<Cell>> &ends) {
            m_document.edit([&](MazeEdit &edit) { return edit.setEnds(ends.first, ends.second); });
            m_document.endStroke(tr("Place Ends"));
        });
}

void MazeModel::search(const QList<SolverChoice> &solvers)
{
    if (defers([this, solvers] { search(solvers); }))
        return;
    begin(Activity::Searching, solvers);
    m_scoreboard.seat(solvers.size() == 2 ? QList{solverIn(0), solverIn(1)} : QList{solverIn(0)});
    m_game.noteSolutionShown();
    plan(0, true);
}

void MazeModel::challenge(const SolverInfo &rival, double pace)
{
    if (defers([this, &rival, pace] { challenge(rival, pace); }))
        return;
    emit aboutToChallenge();
    m_game.restart();
    addRival({{rival, {m_order}}, pace});
    emit challenged();
}

void MazeModel::addRival(const RivalState &rival)
{

    m_hasRivalWon = rival.hasWon;
    begin(Activity::Rival, {rival.solver});
    m_scoreboard.seat({nullptr, rival.solver.info});
    m_playback.setSpeed(rival.pace);
    plan(rival.step, false);
}

std::optional<RivalState> MazeModel::rival() const
{
    if (m_activity != Activity::Rival)
        return std::nullopt;
    return RivalState{m_solvers.first(), m_playback.speed(), m_playback.target(), m_hasRivalWon};
}

void MazeModel::resume(const GameState &game, const std::optional<RivalState> &rival)
{
    if (m_activity == Activity::Building)
        clear();
    m_game.setMaze(maze(), game);
    if (rival && m_activity == Activity::None)
        addRival(*rival);
}

void MazeModel::clear()
{
    m_deferred.clear();
    begin(Activity::None, {});
}

void MazeModel::stop()
{
    cancelNewMaze();
    m_endsJob.cancel();
    clear();
}

void MazeModel::setOrder(NeighbourOrder order)
{
    if (std::exchange(m_order, order) == order)
        return;
    emit activityChanged();
    if (m_activity == Activity::Searching)
        plan(m_playback.isAtEnd() ? Playback::lastStep : 0, m_playback.isPlaying());
}

void MazeModel::chooseSpeed(double speed)
{
    if (m_activity != Activity::Building || m_playback.isAtEnd())
        m_chosenSpeed = {maze().grid().size(), speed};
    m_playback.setSpeed(speed);
}

void MazeModel::play(const std::function<void(Game &)> &action)
{
    if (defers([this, action] { play(action); }))
        return;
    if (m_activity == Activity::Building)
        clear();
    action(m_game);
}

bool MazeModel::defers(const std::function<void()> &request)
{
    if (m_mazeJob.isRunning())
        m_deferred.append(request);
    return m_mazeJob.isRunning();
}

void MazeModel::begin(Activity activity, const QList<SolverChoice> &solvers)
{
    m_planJob.abandon();
    if (std::exchange(m_activity, activity) == Activity::Rival)
        m_scoreboard.seat({&allSolvers()[0], &allSolvers()[1]});
    m_solvers = solvers;
    m_playback.clear();
    m_scoreboard.setLive({});
    emit activityChanged();
    emit advanced();
}

void MazeModel::plan(Steps target, bool playing)
{
    m_playback.beginLoading(target, playing);
    QList<SearchResult> waiting;
    for (const SolverChoice &solver : std::as_const(m_solvers))
        waiting.append({solver.settledIn(m_order), SearchResult::State::Ready});
    m_scoreboard.setLive(waiting);
    emit advanced();

    if (m_document.isAmidLongStroke())
        return m_planJob.abandon();
    m_planJob.start(
        tr("Searching"), m_document.jobSize(),
        [maze = maze(), solvers = m_solvers, order = m_order](const Progress &progress) {
            return SearchRun::plan(maze, solvers, order, progress);
        },
        [this](const QList<SearchRun::Plan> &plans) {
            QList<Track> tracks;
            for (const SearchRun::Plan &each : plans)
                tracks.append(each.track());
            m_playback.load(tracks, maze().grid().cellCount());
            if (m_activity == Activity::Searching)
                m_playback.setSpeed(speedForSearch());
        });
}

void MazeModel::watchBuilding()
{
    const Recipe recipe = *m_document.recipe();
    begin(Activity::Building, {});
    m_playback.beginLoading(0, true);
    m_planJob.start(
        tr("Generating"), Job::sizeFor(recipe.generator->typicalSteps(recipe.size) / 2),
        [recipe, maze = maze()](const Progress &progress) {
            return BuildRun::track(recipe, maze, progress);
        },
        [this](const Track &track) {
            m_playback.setSpeed(std::max(double(track.length) / secondsToBuild, 10.0));
            // Sorting or drawing a generator's state costs several times what a search's does.
            m_playback.load({track}, 4 * maze().grid().cellCount());
        });
}

double MazeModel::speedForSearch() const
{
    if (m_chosenSpeed && m_chosenSpeed->first == maze().grid().size())
        return m_chosenSpeed->second;
    // One step a tick, unless the maze is so small that it would be over at once, or is large.
    const double cells = maze().grid().cellCount();
    const double evenPace = std::clamp<double>(cells / 5, 4, Playback::ticksPerSecond);
    return cells <= secondsToSearch * Playback::ticksPerSecond
               ? evenPace
               : std::max(evenPace, double(m_playback.length()) / secondsToSearch);
}

void MazeModel::takeReadings()
{
    QList<SearchResult> results;
    for (int index = 0; const auto *run = dynamic_cast<const SearchRun *>(m_playback.run(index));
         ++index) {
        results.append(run->result());
        if (!results.last().hasEnded() && !m_playback.isPlaying())
            results.last().state = SearchResult::State::Paused;
    }
    // While the runs are away, the counters keep their last figures, as the picture does.
    if (!results.isEmpty())
        m_scoreboard.setLive(results);
}

void MazeModel::onReplaced()
{
    m_endsJob.abandon();
    clear();
    m_scoreboard.forgetResults();
    m_game.setMaze(maze());
}

void MazeModel::onEdited()
{
    // Nobody was asked about these edits when the next maze was ordered.
    cancelNewMaze();
    m_endsJob.abandon();
    m_scoreboard.forgetResults();
    if (m_activity == Activity::Searching)
        plan(m_playback.isAtEnd() ? Playback::lastStep
                                  : std::min(m_playback.target(), Playback::lastStep / 2),
             m_playback.isPlaying());
    else
        clear();
    // If the game shared the cells during a stroke, each change would copy them all.
    if (!m_document.isAmidLongStroke())
        m_game.setMaze(maze(), {{}, 0, 0, m_activity == Activity::Searching || m_game.wasHelped()});
}

void MazeModel::keepRivalInStep()
{
    if (m_activity != Activity::Rival)
        return;
    if (!m_game.hasBegun() && m_playback.target() > 0)
        m_playback.seek(0);
    else if (!m_playback.isAtEnd())
        m_playback.setPlaying(m_game.isClockRunning());
}
