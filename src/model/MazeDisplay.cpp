#include "model/MazeDisplay.h"

#include "core/Text.h"
#include "timeline/BuildRun.h"

MazeDisplay::MazeDisplay(const MazeModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &MazeModel::changed, this, [this](Changes changes) {
        m_notes.clear();
        refreshHeat(changes);
        refreshSolvability(changes);
        emit changed();
    });
}

MazePicture MazeDisplay::picture(int laneIndex) const
{
    const Race &race = m_model.race();
    const Lane &lane = race.lane(laneIndex);
    const bool showsRun = lane.run && !lane.isHidden && (lane.solver() || race.isBuilding());
    MazePicture picture = lane.search() ? pictureOf(*lane.search(), m_overlays, notes(laneIndex))
                          : showsRun    ? lane.run->picture()
                                        : MazePicture{m_model.maze()};
    if (const MazeModel::QuizState &quiz = m_model.quiz();
        m_model.isOn(MazeModel::Mode::Quiz) && quiz.lane == laneIndex
        && quiz.step == m_model.playback().target())
        (quiz.answer.isRight ? picture.right : picture.wrong) = quiz.answer.cell;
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

bool MazeDisplay::showsSteps() const
{
    // A maze that is built for a walk must not lose room to pseudocode that nobody asked for.
    const Race &race = m_model.race();
    return (race.isOfSolvers() || (race.isOfGenerator() && m_overlays.steps))
           && (m_overlays.showsStepsOn(m_model.maze().grid())
               || m_model.isOn(MazeModel::Mode::Quiz));
}

std::shared_ptr<const StepNotes> MazeDisplay::notes(int laneIndex) const
{
    const Lane &lane = m_model.race().lane(laneIndex);
    if (!showsSteps() || !lane.run)
        return nullptr;
    std::shared_ptr<const StepNotes> &kept = m_notes[laneIndex];
    if (!kept) {
        StepNotes made = lane.search() ? notesOf(*lane.search(), m_model.race().part())
                                       : static_cast<const BuildRun *>(lane.run)->notes();
        // In the window, a banner tells of a fault.
        if (lane.search() && lane.search()->fault())
            made.why.clear();
        made.hidesOrder = m_model.isOn(MazeModel::Mode::Quiz);
        kept = std::make_shared<const StepNotes>(std::move(made));
    }
    return kept;
}

void MazeDisplay::addGame(MazePicture &picture, bool hasRun) const
{
    const Game &game = m_model.game();
    if (game.player().moves() > 0)
        picture.trail = game.player().trail();
    if (m_model.workspace() == MazeModel::Workspace::Play && picture.trail)
        picture.path = game.player().path();
    if (game.hasBegun() || !hasRun)
        picture.player = game.player().cell();
    if (hasRun)
        return;
    picture.route = m_model.finishReport() && m_model.workspace() == MazeModel::Workspace::Learn
                        ? m_model.finishReport()->shortest
                        : game.hint();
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
    if (race.isOfSolvers())
        return raceHeadline();
    if (m_model.isOn(MazeModel::Mode::Editing) && m_hasNoRoute)
        return tr("This maze cannot be solved: no route leads from the start to a goal.");
    if (m_model.isOn(MazeModel::Mode::Editing))
        return tr("Click or drag to add and remove. By keyboard: arrows move, "
                  "Enter applies the tool, Shift with an arrow changes a wall.");
    if (player.hasFinished())
        return player.moves() == 0
                   ? tr("The start is the goal.")
                   : tr("You reached the goal in %Ln move(s).", nullptr, int(player.moves()));
    if (!m_model.game().fork().isEmpty())
        return tr("Two doors lie that way. Press an arrow across it to choose one.");
    if (m_model.isOn(MazeModel::Mode::Presentation))
        return {};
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

QString MazeDisplay::raceHeadline() const
{
    const Race &race = m_model.race();
    if (m_model.isOn(MazeModel::Mode::Quiz))
        return quizHeadline();
    if (const QString verdict = outcomeOf(race.liveResults(), m_model.maze().hasTerrain());
        !verdict.isEmpty())
        return verdict;
    return showsSteps()
               ? tr("Space: play or pause   ·   Comma and full stop: one step   ·   N: one line   "
                    "·   U: quiz")
               : tr("Space: play or pause   ·   Comma and full stop: one step   ·   Esc: clear");
}

QString MazeDisplay::quizHeadline() const
{
    const MazeModel::QuizState &quiz = m_model.quiz();
    const QList<Lane> &lanes = m_model.race().lanes();
    const bool hasQuestion = std::any_of(lanes.begin(), lanes.end(), [](const Lane &lane) {
        return lane.search() && canAsk(*lane.search());
    });
    const bool isAnswered = quiz.step == m_model.playback().target();
    QStringList parts;
    if (isAnswered)
        parts.append(quiz.answer.explanation);
    if (hasQuestion && (!isAnswered || quiz.answer.isRight))
        parts.append(tr("Click the cell that comes next."));
    if (!hasQuestion)
        parts.append(quiz.asked > 0 || m_model.playback().isAtEnd()
                         ? tr("The quiz is over. U leaves it.")
                         : tr("A quiz needs a search with one queue, stack or priority list, on up "
                              "to %1 cells.")
                               .arg(Text::number(mostCellsForQuiz)));
    if (quiz.asked > 0)
        parts.append(tr("Score: %1 of %2").arg(quiz.right).arg(quiz.asked));
    return parts.join(QLatin1String("   "));
}

void MazeDisplay::setOverlays(const Overlays &overlays)
{
    m_overlays = overlays;
    m_notes.clear();
    emit changed();
}

void MazeDisplay::refreshSolvability(Changes changes)
{
    if (!(changes & (Change::OtherMaze | Change::Edit | Change::Modes))
        || m_model.document().isAmidLongStroke())
        return;
    m_routeJob.abandon();
    m_hasNoRoute = false;
    if (!m_model.isOn(MazeModel::Mode::Editing))
        return;
    m_routeJob.start(
        {}, m_model.document().jobSize(),
        [maze = m_model.maze()](const Progress &progress) { return isSolvable(maze, progress); },
        [this](bool solvable) {
            m_hasNoRoute = !solvable;
            emit changed();
        });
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
