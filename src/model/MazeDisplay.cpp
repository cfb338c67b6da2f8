#include "model/MazeDisplay.h"

#include "core/Text.h"

MazeDisplay::MazeDisplay(const MazeModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &MazeModel::changed, this, [this](Changes changes) {
        refreshHeat(changes);
        emit changed();
    });
}

MazePicture MazeDisplay::picture(int laneIndex) const
{
    const Race &race = m_model.race();
    const Lane &lane = race.lane(laneIndex);
    const bool showsRun = lane.run && (lane.solver() || race.isBuilding());
    MazePicture picture = showsRun ? lane.run->picture() : MazePicture{m_model.maze()};
    if (const SearchRun *search = lane.search())
        addFigures(picture, *search);
    if (lane.isHidden) {
        picture.shading = MazePicture::Shading::Masked;
        picture.route = nullptr;
    }
    if (&lane != race.rival() && !race.isBuilding())
        addGame(picture, lane.solver() != nullptr);
    return picture;
}

bool MazeDisplay::isWaiting(int laneIndex) const
{
    return m_model.playback().isBusy() && m_model.playback().step() > 0
           && !m_model.race().lane(laneIndex).isPlayer();
}

const HeatMap *MazeDisplay::heatMap() const
{
    return m_heat && m_model.showsHeat() ? &*m_heat : nullptr;
}

void MazeDisplay::addFigures(MazePicture &picture, const SearchRun &run) const
{
    if (m_showsArrows) {
        picture.arrow = [&run](Cell cell) {
            const auto figures = run.recording().figures(cell);
            return figures ? figures->toParent() : DirectionSet();
        };
    }
    if (m_label == Label::None)
        return;
    picture.figureDigits = int(QString::number(picture.maze.grid().cellCount()).size());
    picture.figure = [&run, label = m_label](Cell cell) -> std::optional<qint64> {
        const auto figures = run.recording().figures(cell);
        if (!figures)
            return std::nullopt;
        return label == Label::VisitNumber ? figures->visit
               : label == Label::Estimate  ? qRound64(run.f(figures->distance, cell))
                                           : qint64(figures->distance);
    };
}

void MazeDisplay::addGame(MazePicture &picture, bool hasRun) const
{
    const Game &game = m_model.game();
    if (game.player().moves() > 0)
        picture.trail = game.player().trail();
    if (game.hasBegun() || !hasRun)
        picture.player = game.player().cell();
    if (hasRun)
        return;
    picture.route = m_model.finishReport() ? m_model.finishReport()->shortest : game.hint();
    if (game.fog()) {
        picture.marks = game.fog()->marks();
        picture.shading = MazePicture::Shading::Fog;
    } else if (heatMap()) {
        picture.marks = heatMap()->marks;
        picture.shading = MazePicture::Shading::Heat;
    }
}

QList<Verdict> MazeDisplay::verdicts() const
{
    return verdictsOn(m_model.race().liveResults(), m_model.maze().hasTerrain());
}

QString MazeDisplay::headline() const
{
    const Player &player = m_model.game().player();
    const Race &race = m_model.race();
    if (race.rival())
        return rivalHeadline();
    if (race.isBuilding())
        return m_model.document().recipe()->generator->summary();
    if (race.isOfSolvers()) {
        const QString verdict = outcomeOf(race.liveResults(), m_model.maze().hasTerrain());
        return verdict.isEmpty()
                   ? tr("Space: play or pause   ·   Comma and full stop: one step   ·   Esc: clear")
                   : verdict;
    }
    if (m_model.isOn(MazeModel::Mode::Editing))
        return tr("Click or drag to add and remove. By keyboard: arrows move, "
                  "Enter applies the tool, Shift with an arrow changes a wall.");
    if (player.hasFinished())
        return player.moves() == 0
                   ? tr("The start is the goal.")
                   : tr("You reached the goal in %Ln move(s).", nullptr, int(player.moves()));
    if (!m_model.game().fork().isEmpty())
        return tr("Two doors lie that way. Press an arrow across it to choose one.");
    if (m_model.game().hasBegun())
        return tr(
            "Shift runs to the next junction, Backspace takes a move back, and H gives a hint.");
    return tr("Walk to the star with the arrow keys, or press Race to see two searches compete.");
}

QString MazeDisplay::rivalHeadline() const
{
    const SearchResult &rival = m_model.race().rival()->result;
    const bool rivalArrived = rival.state == SearchResult::State::Finished;
    if (m_model.game().player().hasFinished())
        return m_model.race().hasRivalWon() ? tr("%1 won this time.").arg(rival.name())
                                            : tr("You beat %1!").arg(rival.name());
    if (rival.hasEnded())
        return rivalArrived ? tr("%1 got there first. You can still finish.").arg(rival.name())
                            : tr("%1 has stopped without a route.").arg(rival.name());
    return m_model.game().hasBegun() ? tr("%1 is on its way.").arg(rival.name())
                                     : tr("%1 starts with your first move.").arg(rival.name());
}

void MazeDisplay::setLabel(Label label)
{
    m_label = label;
    emit changed();
}

void MazeDisplay::setShowsArrows(bool shows)
{
    m_showsArrows = shows;
    emit changed();
}

void MazeDisplay::refreshHeat(Changes changes)
{
    const bool isWanted = m_model.isOn(MazeModel::Mode::Heat);
    if (!isWanted || changes & (Change::OtherMaze | Change::Edit)) {
        m_heatJob.abandon();
        m_heat.reset();
    } else if (m_heat || m_heatJob.isRunning() || !(changes & Change::Modes)) {
        return;
    }
    if (!isWanted || m_model.document().isAmidLongStroke())
        return;
    m_heatJob.start(
        tr("Measuring distances"), m_model.document().jobSize(),
        [maze = m_model.maze()](const Progress &progress) { return heatMapOf(maze, progress); },
        [this](HeatMap map) {
            m_heat = std::move(map);
            emit changed();
        });
}
