#include "model/MazeDisplay.h"

#include "core/Text.h"

using Activity = MazeModel::Activity;

MazeDisplay::MazeDisplay(MazeModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &MazeModel::advanced, this, &MazeDisplay::changed);
    connect(&model.game(), &Game::changed, this, &MazeDisplay::changed);
    connect(&model.document(), &MazeDocument::changed, this, &MazeDisplay::refreshHeat);
    connect(this, &MazeDisplay::changed, this, [this] {
        // Under fog the heat map first shows at the finish, when it can no longer help.
        if (heatMap() && !m_model.game().isFoggy())
            m_model.game().noteSolutionShown();
    });
}

MazePicture MazeDisplay::picture(int pane) const
{
    const Run *run = m_model.activity() != Activity::Building || m_model.isBuilding()
                         ? m_model.runIn(pane)
                         : nullptr;
    MazePicture picture = run ? run->picture() : MazePicture{m_model.maze()};
    if (const SearchRun *search = m_model.searchRun(pane))
        addFigures(picture, *search);
    if (m_model.activity() == Activity::Rival && pane == 1) {
        if (m_model.isRivalHidden()) {
            picture.shading = MazePicture::Shading::Masked;
            picture.route = nullptr;
        }
    } else if (!m_model.isBuilding()) {
        addGame(picture, m_model.solverIn(pane) != nullptr);
    }
    return picture;
}

bool MazeDisplay::isWaiting(int pane) const
{
    return m_model.playback().isBusy() && m_model.playback().step() > 0
           && (m_model.activity() != Activity::Rival || pane == 1);
}

const HeatMap *MazeDisplay::heatMap() const
{
    return m_heat && m_model.solvers().isEmpty() && !m_model.isBuilding() && !m_model.game().fog()
               ? &*m_heat
               : nullptr;
}

void MazeDisplay::addFigures(MazePicture &picture, const SearchRun &run) const
{
    if (m_showsArrows) {
        picture.arrow = [&run](Cell cell) {
            const auto figures = run.recording().figures(cell);
            return DirectionSet::fromBits(figures ? figures->wayBack : 0);
        };
    }
    if (m_label == Label::None)
        return;
    picture.figureDigits = int(QString::number(picture.maze.grid().cellCount()).size());
    picture.figure = [&run, label = m_label](Cell cell) -> std::optional<qint64> {
        const auto figures = run.recording().figures(cell);
        if (!figures)
            return std::nullopt;
        return label == Label::VisitNumber
                   ? figures->visit
                   : figures->distance + (label == Label::Estimate ? run.h(cell) : 0);
    };
}

void MazeDisplay::addGame(MazePicture &picture, bool hasRun) const
{
    const Game &game = m_model.game();
    if (game.player().moves() > 0)
        picture.trail = game.player().trail();
    if (game.hasBegun() || !hasRun)
        picture.player = game.player().position();
    if (hasRun)
        return;
    picture.route = game.player().hasFinished() ? m_bestRoute : game.hint();
    if (game.fog()) {
        picture.marks = game.fog()->marks();
        picture.shading = MazePicture::Shading::Fog;
    } else if (heatMap()) {
        picture.marks = heatMap()->marks;
        picture.shading = MazePicture::Shading::Heat;
    }
}

QString MazeDisplay::headline() const
{
    const Player &player = m_model.game().player();
    if (m_model.activity() == Activity::Rival)
        return rivalHeadline();
    if (m_model.isBuilding())
        return m_model.document().recipe()->generator->summary();
    if (m_model.activity() == Activity::Searching) {
        const QString verdict = verdictOn(m_model.scoreboard().live(), m_model.maze().hasTerrain());
        return verdict.isEmpty()
                   ? tr("Space: play or pause   ·   Comma and full stop: one step   ·   Esc: clear")
                   : verdict;
    }
    if (player.hasFinished())
        return player.moves() == 0
                   ? tr("The start is the goal.")
                   : tr("You reached the goal in %Ln move(s).", nullptr, int(player.moves()));
    if (m_model.game().hasBegun())
        return tr(
            "Shift runs to the next junction, Backspace takes a move back, and H gives a hint.");
    return tr("Walk to the star with the arrow keys, or press Race to see two searches compete.");
}

QString MazeDisplay::rivalHeadline() const
{
    const SearchResult rival = m_model.scoreboard().seated(1);
    const bool rivalArrived = rival.state == SearchResult::State::Finished;
    if (m_model.game().player().hasFinished())
        return m_model.hasRivalWon() ? tr("%1 won this time.").arg(rival.name())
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

void MazeDisplay::setShowsHeat(bool shows)
{
    m_showsHeat = shows;
    refreshHeat();
}

void MazeDisplay::setBestRoute(std::shared_ptr<const Route> route)
{
    m_bestRoute = std::move(route);
    emit changed();
}

void MazeDisplay::refreshHeat()
{
    m_heatJob.abandon();
    m_heat.reset();
    emit changed();
    if (!m_showsHeat || m_model.document().isAmidLongStroke())
        return;
    m_heatJob.start(
        tr("Measuring distances"), m_model.document().jobSize(),
        [maze = m_model.maze()](const Progress &progress) { return heatMapOf(maze, progress); },
        [this](HeatMap map) {
            m_heat = std::move(map);
            emit changed();
        });
}
