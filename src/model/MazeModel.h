#pragma once

#include "document/MazeDocument.h"
#include "model/FinishReporter.h"
#include "timeline/Quiz.h"
#include "timeline/Race.h"

/// The open maze and what is going on in it. It holds the rules between the document, the race and
/// the game, and signals as the timeline's QTimer advances the engines.
class MazeModel : public QObject
{
    Q_OBJECT

public:
    enum class Build { AtOnce, Watched };
    enum class Mode { Editing = 1, Fog = 2, Heat = 4, Presentation = 8, Quiz = 16 };
    enum class Workspace { Learn, Play, Print };
    /// The score of a quiz, and its latest answer.
    struct QuizState
    {
        int right = 0;
        int asked = 0;
        int lane = 0;
        Steps step = -1; ///< of the timeline, after the answer
        QuizAnswer answer = {};
    };

    explicit MazeModel(QObject *parent = nullptr);

    MazeDocument &document() { return m_document; }
    const MazeDocument &document() const { return m_document; }
    const Maze &maze() const { return m_document.maze(); }
    const Race &race() const { return m_race; }
    Playback &playback() { return m_race.playback(); }
    const Playback &playback() const { return m_race.playback(); }
    Game &game() { return m_game; }
    const Game &game() const { return m_game; }
    /// Nothing unless the player stands at a goal that they walked to.
    const std::optional<FinishReport> &finishReport() const { return m_finishReporter.report(); }
    bool isOn(Mode mode) const
    {
        return mode == Mode::Fog ? m_game.isFoggy() : m_modes.testFlag(mode);
    }
    Workspace workspace() const { return m_workspace; }
    /// The index of the level that is open.
    std::optional<int> level() const { return m_level; }
    /// Whether the heat map is switched on, and nothing else needs the floors.
    bool showsHeat() const;

    static Job::Size jobSizeFor(const Recipe &recipe);
    /// Requests that come before the new maze is there are carried out on it.
    void generate(const Recipe &recipe, Build build = Build::AtOnce);
    void open(MazeContents contents);
    void openEmptyGrid(QSize size);
    void cancelNewMaze() { m_mazeJob.cancel(); }
    void placeEnds(Placement placement);
    /// These two are edits. The first makes the solid cells, or the free ones, the outline of a new
    /// maze.
    enum class Fill { SolidCells, FreeCells };
    void fillWithMaze(Fill fill, const Recipe &settings);
    void removeAllWalls();

    /// Carries a request out now, or once the maze that is being made has come.
    void whenMazeIsThere(const std::function<void()> &request);
    /// Shows one search, or a race of up to Race::mostLanes: running, or paused at a position.
    void search(const QList<SolverChoice> &solvers,
                std::optional<Playback::Position> pausedAt = {});
    /// Shows the generator's work on the open maze, which must have a recipe.
    void watchBuilding(Playback::Position pausedAt);
    /// Other lanes for the race that is on: at its end it stays there, and otherwise starts again.
    void changeLanes(const QList<SolverChoice> &solvers);
    void setOrder(NeighbourOrder order);
    void chooseSpeed(double speed) { m_race.chooseSpeed(speed); }
    void stepByLine() { m_race.stepByLine(); }
    const QuizState &quiz() const { return m_quiz; }
    /// A right answer takes the step.
    void answerQuiz(int lane, Cell cell);
    /// Empties the timeline, and keeps the maze.
    void clear();
    /// The same, and gives up a maze that is still being made.
    void stop();

    /// Does something in the game, after completing a maze that is being built.
    void play(const std::function<void(Game &)> &action);
    /// The player against a solver that takes `pace` steps a second from the first move on.
    void challenge(const SolverInfo &rival, double pace);
    /// Nothing unless the player races one.
    std::optional<RivalState> rival() const;
    /// Goes on with a game on the open maze. A search that is on the timeline is not given up for
    /// the rival.
    void resume(const GameState &game, const std::optional<RivalState> &rival);

    /// Other modes and the timeline give way where they must.
    void setMode(Mode mode, bool on);
    /// Learn and Play show the same maze. A race is put aside while playing, and is back in Learn
    /// whenever its maze is.
    void setWorkspace(Workspace workspace);

signals:
    /// Once for each complete change, when the maze, the race and the game agree again.
    void changed(Changes changes);
    /// Before and after the game begins anew against a rival.
    void aboutToChallenge();
    void challenged();

private:
    struct SetAside
    {
        Maze maze;
        QList<SolverChoice> solvers;
        Playback::Position position;
    };

    void bringRaceBack();
    void noteLevel();
    bool defers(const std::function<void()> &request);
    void receive(MazeContents made, Build build);
    void editWhole(const QString &name, const std::function<Maze(const Progress &)> &make);
    QList<SolverChoice> suited(QList<SolverChoice> solvers) const;
    void addRival(const RivalState &rival);
    void runRace(Playback::Position position, bool playing);
    void onReplaced();
    void onEdited();
    void onRaceChanged(Changes changes);
    void onGameChanged();
    void noteHelp();

    ChangeNotifier m_notifier{this};
    MazeDocument m_document{this};
    Race m_race{this};
    Game m_game{this};
    FinishReporter m_finishReporter{this};
    Job m_mazeJob{this};
    Job m_editJob{this};
    QFlags<Mode> m_modes; ///< but for fog, which is the game's
    QList<std::function<void()>> m_deferred;
    QuizState m_quiz;
    Workspace m_workspace = Workspace::Learn;
    std::optional<int> m_level;
    std::optional<SetAside> m_setAside;
    bool m_wantsFog = false; ///< outside the levels, which have their own
};
