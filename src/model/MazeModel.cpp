#include "model/MazeModel.h"

#include "core/Error.h"
#include "core/Limits.h"
#include "play/Levels.h"
#include "timeline/BuildRun.h"

using Batch = ChangeNotifier::Batch;

MazeModel::MazeModel(QObject *parent)
    : QObject(parent)
{
    connect(&m_notifier, &ChangeNotifier::changed, this, &MazeModel::changed);
    connect(&m_document, &MazeDocument::replaced, this, &MazeModel::onReplaced);
    connect(&m_document, &MazeDocument::edited, this, &MazeModel::onEdited);
    connect(&m_race, &Race::changed, this, &MazeModel::onRaceChanged);
    connect(&m_mazeJob, &Job::aborted, this, [this] { m_deferred.clear(); });
    connect(&m_game, &Game::changed, this, &MazeModel::onGameChanged);
    connect(&m_game, &Game::restarted, this, [this] {
        const Batch batch(m_notifier, Change::Restart | Change::Report);
        m_finishReporter.forget();
        onGameChanged();
    });
    connect(&m_game, &Game::finished, this, [this] {
        m_finishReporter.judge(maze(), m_document.recipe(), m_game, m_race.order());
    });
    connect(&m_finishReporter, &FinishReporter::reported, this, [this] {
        const Batch batch(m_notifier, Change::Report);
        onGameChanged();
    });
}

bool MazeModel::showsHeat() const
{
    return isOn(Mode::Heat) && m_workspace == Workspace::Learn && m_race.solvers().isEmpty()
           && !m_race.isBuilding() && !m_game.fog();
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
    const Batch batch(m_notifier);
    const QList<std::function<void()>> requests = std::exchange(m_deferred, {});
    m_document.replace(std::move(made));
    const bool isResumed = m_game.hasBegun() || m_race.rival();
    if (build == Build::Watched && m_workspace == Workspace::Learn && !isResumed
        && requests.isEmpty() && !m_game.isFoggy()
        && maze().grid().cellCount() <= BuildRun::cellLimit)
        m_race.watchBuilding(*m_document.recipe(), maze());
    for (const auto &request : requests)
        request();
}

void MazeModel::open(MazeContents contents)
{
    const Batch batch(m_notifier);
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
    m_editJob.start(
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

void MazeModel::fillWithMaze(Fill fill, const Recipe &settings)
{
    editWhole(tr("Fill with Maze"), [fill, settings, old = maze()](const Progress &progress) {
        const Grid &grid = old.grid();
        requireShapedSize(grid.size(), grid.shape());
        QBitArray inside(grid.surfaceCount());
        for (Cell cell = 0; cell < grid.surfaceCount(); ++cell)
            inside.setBit(cell, old.isSolid(cell) == (fill == Fill::SolidCells));
        const Region region(grid.hasTunnels() ? Grid(grid.size()) : grid,
                            inside.count(false) == 0 ? QBitArray() : inside);
        if (region.cellCount() < 2)
            throw Error(tr("Paint an outline with the tool for solid cells first."));
        Recipe recipe{grid.size(),
                      settings.generator->maker.needsRectangle ? Recipe().generator
                                                               : settings.generator,
                      randomSeed()};
        recipe.weave = grid.hasTunnels() ? std::max(settings.weave, 1) : 0;
        return generateIn(region.joined(), recipe, progress);
    });
}

void MazeModel::removeAllWalls()
{
    editWhole(tr("Remove All Walls"),
              [grid = maze().grid()](const Progress &) { return Maze::empty(grid); });
}

void MazeModel::editWhole(const QString &name, const std::function<Maze(const Progress &)> &make)
{
    m_editJob.start(tr("Generating"), m_document.jobSize(), make, [this, name](const Maze &made) {
        m_document.edit([&](MazeEdit &edit) { return edit.replace(made); });
        m_document.endStroke(name);
    });
}

void MazeModel::whenMazeIsThere(const std::function<void()> &request)
{
    const Batch batch(m_notifier);
    if (!defers(request))
        request();
}

void MazeModel::search(const QList<SolverChoice> &solvers,
                       std::optional<Playback::Position> pausedAt)
{
    whenMazeIsThere([this, solvers, pausedAt] {
        m_setAside.reset();
        setWorkspace(Workspace::Learn);
        m_race.lineUp(suited(solvers));
        runRace(pausedAt.value_or(Playback::Position()), !pausedAt);
    });
}

void MazeModel::watchBuilding(Playback::Position pausedAt)
{
    m_race.watchBuilding(*m_document.recipe(), maze(), pausedAt);
}

void MazeModel::changeLanes(const QList<SolverChoice> &solvers)
{
    const Batch batch(m_notifier);
    const Playback::Position position =
        playback().isAtEnd() ? playback().position() : Playback::Position();
    const bool wasPlaying = playback().isPlaying();
    m_race.lineUp(solvers);
    runRace(position, wasPlaying);
}

void MazeModel::setOrder(NeighbourOrder wanted)
{
    if (defers([this, wanted] { setOrder(wanted); }))
        return;
    const NeighbourOrder order = wanted.on(maze().grid().sideCount());
    if (order == m_race.order())
        return;
    const Batch batch(m_notifier);
    m_race.setOrder(order);
    if (m_race.isOfSolvers())
        changeLanes(m_race.solvers());
}

void MazeModel::answerQuiz(int lane, Cell cell)
{
    const SearchRun *run = m_race.lane(lane).search();
    if (!isOn(Mode::Quiz) || !run || !canAsk(*run))
        return;
    const Batch batch(m_notifier, Change::Timeline);
    // Only the first try at a step counts.
    const bool isFirstTry = m_quiz.answer.isRight || m_quiz.step != playback().target();
    m_quiz.answer = judgeAnswer(*run, cell);
    m_quiz.asked += int(isFirstTry);
    m_quiz.right += int(isFirstTry && m_quiz.answer.isRight);
    m_quiz.lane = lane;
    playback().stepBy(int(m_quiz.answer.isRight));
    m_quiz.step = playback().target();
}

void MazeModel::clear()
{
    m_deferred.clear();
    m_race.clear();
}

void MazeModel::stop()
{
    cancelNewMaze();
    m_editJob.cancel();
    clear();
}

void MazeModel::play(const std::function<void(Game &)> &action)
{
    if (defers([this, action] { play(action); }))
        return;
    const Batch batch(m_notifier);
    if (m_race.isOfGenerator())
        clear();
    action(m_game);
}

void MazeModel::challenge(const SolverInfo &rival, double pace)
{
    if (defers([this, &rival, pace] { challenge(rival, pace); }))
        return;
    const Batch batch(m_notifier);
    setWorkspace(Workspace::Play);
    emit aboutToChallenge();
    m_game.restart();
    addRival({{rival, {m_race.order()}}, pace});
    emit challenged();
}

std::optional<RivalState> MazeModel::rival() const
{
    if (!m_race.rival())
        return std::nullopt;
    return RivalState{*m_race.rival()->solver(), playback().speed(), playback().target(),
                      m_race.hasRivalWon()};
}

void MazeModel::resume(const GameState &game, const std::optional<RivalState> &rival)
{
    const Batch batch(m_notifier);
    if (m_race.isOfGenerator())
        clear();
    m_game.setMaze(maze(), game);
    if (rival && m_race.solvers().isEmpty()) {
        setWorkspace(Workspace::Play); // where its bars are
        addRival(*rival);
    }
}

void MazeModel::setMode(Mode mode, bool on)
{
    if (isOn(mode) == on || (mode == Mode::Fog && isOn(Mode::Editing))
        || (mode == Mode::Quiz && on && !m_race.isOfSolvers()))
        return;
    const Batch batch(m_notifier, Change::Modes);
    if (on && mode != Mode::Fog)
        setWorkspace(Workspace::Learn);
    const bool keepsRace = mode == Mode::Presentation || mode == Mode::Quiz
                           || (mode == Mode::Editing && m_race.isOfSolvers())
                           || (mode == Mode::Fog && m_race.rival());
    if (on && !keepsRace)
        clear();

    if (mode == Mode::Fog && !m_level)
        m_wantsFog = on;
    if (mode == Mode::Fog && !on && m_level && allLevels()[*m_level].hasFog)
        m_game.noteSolutionShown();
    m_modes.setFlag(mode, on && mode != Mode::Fog);
    if (on && (mode == Mode::Presentation || mode == Mode::Quiz))
        m_modes.setFlag(Mode::Editing, false);
    if (on && mode == Mode::Editing)
        m_modes.setFlag(Mode::Quiz, false);
    if (on && mode == Mode::Quiz) {
        m_quiz = {};
        playback().seek(playback().isAtEnd() ? 0 : playback().target());
    }
    if (mode == Mode::Fog || isOn(Mode::Editing))
        m_game.setFoggy(on && mode == Mode::Fog);
    m_document.expectEdits(isOn(Mode::Editing));
    noteHelp();
}

void MazeModel::setWorkspace(Workspace workspace)
{
    if (std::exchange(m_workspace, workspace) == workspace)
        return;
    const Batch batch(m_notifier, Change::Modes);
    if (workspace == Workspace::Learn) {
        bringRaceBack();
        return noteHelp();
    }
    m_modes.setFlag(Mode::Editing, false).setFlag(Mode::Presentation, false);
    m_document.expectEdits(false);
    if (workspace == Workspace::Print) {
        playback().setPlaying(false);
        m_game.setPaused(m_game.isClockRunning() || m_game.isPaused());
        return;
    }
    if (m_race.isOfSolvers())
        m_setAside = {maze(), m_race.solvers(), playback().position()};
    if (!m_race.rival())
        m_race.clear();
}

void MazeModel::bringRaceBack()
{
    if (m_workspace == Workspace::Learn && m_setAside && m_setAside->maze == maze()
        && m_race.solvers().isEmpty()) {
        const SetAside race = *m_setAside;
        search(race.solvers, race.position);
    }
}

void MazeModel::noteLevel()
{
    const bool wasLevel = std::exchange(m_level, levelOfCode(m_document.code())).has_value();
    if (m_level || wasLevel)
        m_game.setFoggy((m_level ? allLevels()[*m_level].hasFog : m_wantsFog)
                        && !isOn(Mode::Editing));
}

bool MazeModel::defers(const std::function<void()> &request)
{
    if (m_mazeJob.isRunning())
        m_deferred.append(request);
    return m_mazeJob.isRunning();
}

/// Without the orders that are meant for another shape.
QList<SolverChoice> MazeModel::suited(QList<SolverChoice> solvers) const
{
    for (SolverChoice &solver : solvers) {
        if (!solver.orderIn({}).suits(maze().grid().sideCount()))
            solver.settings.order.reset();
    }
    return solvers;
}

void MazeModel::addRival(const RivalState &rival)
{
    m_race.lineUpRival(rival.solver, rival.pace, rival.hasWon);
    runRace({Playback::Position::Origin::Start, rival.step}, false);
}

void MazeModel::runRace(Playback::Position position, bool playing)
{
    m_race.rewind(position, playing);
    if (!m_document.isAmidLongStroke())
        m_race.run(maze());
}

void MazeModel::onReplaced()
{
    const Batch batch(m_notifier, Change::OtherMaze | Change::Modes);
    m_editJob.abandon();
    clear();
    m_race.forgetResults();
    m_race.setOrder(m_race.order().on(maze().grid().sideCount()));
    m_game.setMaze(maze());
    noteLevel();
    bringRaceBack();
}

void MazeModel::onEdited()
{
    const Batch batch(m_notifier, Change::Edit);
    // Nobody was asked about these edits when the next maze was ordered.
    cancelNewMaze();
    m_editJob.abandon();
    m_race.forgetResults();
    if (m_race.isOfSolvers())
        runRace(playback().position(), playback().isPlaying());
    else
        clear();
    // If the game shared the cells during a stroke, each change would copy them all.
    if (!m_document.isAmidLongStroke())
        m_game.setMaze(maze(), {{}, 0, 0, m_game.wasHelped()});
    noteLevel();
}

void MazeModel::onRaceChanged(Changes changes)
{
    const Batch batch(m_notifier, changes);
    if (isOn(Mode::Editing) && (m_race.rival() || m_race.isOfGenerator()))
        setMode(Mode::Editing, false);
    if (!m_race.isOfSolvers())
        setMode(Mode::Quiz, false);
    if (changes & Change::Lanes)
        m_quiz.step = -1;
    noteHelp();
}

void MazeModel::onGameChanged()
{
    const Batch batch(m_notifier, Change::Walk);
    SearchResult result = m_game.player().result();
    if (finishReport())
        result.aboveBest = *result.cost - finishReport()->leastCost;
    m_race.setPlayerResult(result);
    noteHelp();
    if (!m_race.rival())
        return;
    // The rival goes when the player's clock does.
    if (!m_game.hasBegun() && playback().target() > 0)
        playback().seek(0);
    else if (!playback().isAtEnd())
        playback().setPlaying(m_game.isClockRunning());
}

/// The one place that decides whether what is on show helps the player.
void MazeModel::noteHelp()
{
    // Under fog the heat map first shows at the finish, when it can no longer help.
    if (m_race.isOfSolvers() || (showsHeat() && !m_game.isFoggy()))
        m_game.noteSolutionShown();
}
