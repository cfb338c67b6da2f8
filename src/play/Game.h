#pragma once

#include "jobs/Job.h"
#include "play/Fog.h"
#include "play/Player.h"

#include <QElapsedTimer>

/// All that it takes to go on with a game, given its maze.
struct GameState
{
    std::vector<Direction> moves;
    qint64 milliseconds = 0;
    int hints = 0;
    bool sawSolution = false;

    friend bool operator==(const GameState &, const GameState &) = default;
};

/// A solver that the player races, and how far it has come.
struct RivalState
{
    SolverChoice solver; ///< with an order of its own
    double pace = 1;     ///< in steps a second
    Steps step = 0;
    bool hasWon = false; ///< as it stood at the player's finish
};

/// The rules of walking a maze against the clock.
class Game : public QObject
{
    Q_OBJECT

public:
    static constexpr int hintLength = 5;

    explicit Game(QObject *parent = nullptr);

    const Player &player() const { return m_player; }
    GameState state() const
    {
        return {m_player.trail()->moves(), milliseconds(), m_hints, m_sawSolution};
    }
    /// The clock starts at the first move, and stands still at the finish and while nobody attends.
    qint64 milliseconds() const { return m_banked + (m_clock.isValid() ? m_clock.elapsed() : 0); }
    bool isClockRunning() const { return m_clock.isValid(); }
    bool isPaused() const { return m_isPaused; }
    bool hasBegun() const { return m_hasBegun; }
    int hints() const { return m_hints; }
    bool wasHelped() const { return m_hints > 0 || m_sawSolution; }
    /// The next few moves, for as long as the player keeps to them.
    std::shared_ptr<const Route> hint() const { return m_hint; }
    bool isFoggy() const { return m_fog.has_value(); }
    /// Null without fog, and after the finish.
    const Fog *fog() const { return m_fog && !m_player.hasFinished() ? &*m_fog : nullptr; }

    /// Begins on another maze. Moves that do not fit it are dropped.
    void setMaze(const Maze &maze, const GameState &state = {});
    void restart();
    /// The doors that an arrow would take now.
    DirectionSet doorsFor(Direction arrow) const;
    /// Two doors between which the last arrow could not choose. An arrow across it does.
    DirectionSet fork() const { return m_fork; }
    /// Follows an arrow: one move, or to the next junction. `held` are the other arrows that are
    /// down. At a wall, they signal a bump.
    void walk(Direction arrow, DirectionSet held = {});
    void run(Direction arrow);
    /// Follows a click, or signals that it leads nowhere.
    void walkTo(Cell cell);
    /// Follows a pointer that is dragged, if it is near.
    void traceTo(Cell cell) { follow(m_player.stepsTo(cell)); }
    void takeBack();
    void askForHint();
    void noteSolutionShown();
    void setFoggy(bool foggy);
    void setAttended(bool attended);
    /// Stops the clock, and all moves.
    void setPaused(bool paused);

signals:
    /// Anything that is shown or saved has changed, but for the running clock.
    void changed();
    void restarted();
    void moved();
    void bumped(Direction direction);
    void refused(Cell cell);
    void finished();
    void foundNoHint();

private:
    std::optional<Direction> chooseDoor(Direction arrow, DirectionSet held);
    void follow(const std::vector<Direction> &moves);
    void updateClock();

    Maze m_maze;
    Player m_player;
    std::optional<Fog> m_fog;
    Job m_hintJob{this};
    std::shared_ptr<const Route> m_hint;
    DirectionSet m_fork;
    Direction m_forkArrow = Direction::North;
    QElapsedTimer m_clock;
    qint64 m_banked = 0;
    int m_hints = 0;
    bool m_sawSolution = false;
    bool m_hasBegun = false;
    bool m_isAttended = true;
    bool m_isPaused = false;
    bool m_awaitsMove = true; ///< a resumed game, too, starts its clock with a move
};

/// Minutes and seconds, such as "1:07.4".
QString clockText(qint64 milliseconds);
