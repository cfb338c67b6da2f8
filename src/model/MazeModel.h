#pragma once

#include "document/MazeDocument.h"
#include "model/Scoreboard.h"
#include "play/Game.h"
#include "timeline/Playback.h"
#include "timeline/SearchRun.h"

/// The open maze and what is going on in it. It holds the rules between its parts, and signals as
/// the timeline's QTimer advances the engines.
class MazeModel : public QObject
{
    Q_OBJECT

public:
    /// What is on the timeline.
    enum class Activity { None, Building, Searching, Rival };
    enum class Build { AtOnce, Watched };

    explicit MazeModel(QObject *parent = nullptr);

    MazeDocument &document() { return m_document; }
    const MazeDocument &document() const { return m_document; }
    const Maze &maze() const { return m_document.maze(); }
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    Game &game() { return m_game; }
    const Game &game() const { return m_game; }
    Scoreboard &scoreboard() { return m_scoreboard; }
    const Scoreboard &scoreboard() const { return m_scoreboard; }

    Activity activity() const { return m_activity; }
    int paneCount() const { return m_activity == Activity::Rival || m_solvers.size() == 2 ? 2 : 1; }
    /// Null for a pane without a search.
    const SolverInfo *solverIn(int pane) const;
    const QList<SolverChoice> &solvers() const { return m_solvers; }
    /// Null for a pane without one, and while the timeline is busy.
    const Run *runIn(int pane) const;
    /// The same for a search that may be looked into, which a rival's may not until the finish.
    const SearchRun *searchRun(int pane) const;
    /// Nothing for a pane without a search.
    std::optional<SearchResult> searchResultIn(int pane) const;
    /// As it stood at the player's finish.
    bool hasRivalWon() const { return m_hasRivalWon; }
    bool isRivalHidden() const
    {
        return m_activity == Activity::Rival && !m_game.player().hasFinished();
    }
    /// Whether the maze is shown as not yet finished.
    bool isBuilding() const { return m_activity == Activity::Building && !m_playback.isAtEnd(); }
    NeighbourOrder order() const { return m_order; }

    static Job::Size jobSizeFor(const Recipe &recipe);
    /// Requests that come before the new maze is there are carried out on it.
    void generate(const Recipe &recipe, Build build = Build::AtOnce);
    void open(MazeContents contents);
    void openEmptyGrid(QSize size);
    void cancelNewMaze() { m_mazeJob.cancel(); }
    void placeEnds(Placement placement);
    /// Shows one search, or a race of two.
    void search(const QList<SolverChoice> &solvers);
    /// The player against a solver that takes `pace` steps a second from the first move on.
    void challenge(const SolverInfo &rival, double pace);
    /// Nothing unless the player races one.
    std::optional<RivalState> rival() const;
    /// Goes on with a game on the open maze. A search that is on the timeline is not given up for
    /// the rival.
    void resume(const GameState &game, const std::optional<RivalState> &rival);
    /// Empties the timeline, and keeps the maze.
    void clear();
    /// The same, and gives up a maze that is still being made.
    void stop();
    void setOrder(NeighbourOrder order);
    /// A speed that the user chose holds for later searches, until the maze has another size.
    void chooseSpeed(double speed);
    /// Does something in the game, after completing a maze that is being built.
    void play(const std::function<void(Game &)> &action);

signals:
    /// What the panes show has changed.
    void advanced();
    /// The activity, its solvers or the order has changed.
    void activityChanged();
    /// Before and after the game begins anew against a rival.
    void aboutToChallenge();
    void challenged();

private:
    bool defers(const std::function<void()> &request);
    void receive(MazeContents made, Build build);
    void begin(Activity activity, const QList<SolverChoice> &solvers);
    void addRival(const RivalState &rival);
    void plan(Steps target, bool playing);
    void watchBuilding();
    double speedForSearch() const;
    void takeReadings();
    void onReplaced();
    void onEdited();
    void keepRivalInStep();

    MazeDocument m_document{this};
    Playback m_playback{this};
    Game m_game{this};
    Scoreboard m_scoreboard{this};
    Job m_mazeJob{this};
    Job m_planJob{this};
    Job m_endsJob{this};
    Activity m_activity = Activity::None;
    QList<SolverChoice> m_solvers;
    NeighbourOrder m_order;
    bool m_hasRivalWon = false;
    QList<std::function<void()>> m_deferred;
    std::optional<std::pair<QSize, double>> m_chosenSpeed;
};
