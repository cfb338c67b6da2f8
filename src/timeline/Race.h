#pragma once

#include "timeline/ChangeNotifier.h"
#include "timeline/Lane.h"
#include "timeline/Playback.h"
#include "timeline/Pseudocode.h"

/// What goes on in one maze, as lanes on one timeline: the player alone, the player and a rival, a
/// generator, or up to four solvers.
class Race : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostLanes = 4;

    explicit Race(QObject *parent = nullptr);

    /// Never empty.
    const QList<Lane> &lanes() const { return m_lanes; }
    /// Past the last lane, the player's.
    const Lane &lane(int index) const
    {
        return index < m_lanes.size() ? m_lanes[index] : m_playerLane;
    }
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }

    bool isOfSolvers() const { return m_lanes.first().solver() != nullptr; }
    bool isOfGenerator() const { return m_lanes.first().recipe() != nullptr; }
    /// Whether the maze is shown as not yet finished.
    bool isBuilding() const { return isOfGenerator() && !m_playback.isAtEnd(); }
    /// Null unless the player races a solver.
    const Lane *rival() const;
    /// As it stood at the player's finish.
    bool hasRivalWon() const { return m_hasRivalWon; }
    bool hasHiddenLane() const { return rival() && rival()->isHidden; }
    QList<SolverChoice> solvers() const;
    bool hasProgram() const;
    /// For the solvers that have none of their own.
    NeighbourOrder order() const { return m_order; }

    /// Those of the solvers' lanes.
    QList<SearchResult> liveResults() const;
    /// The other searches that ran to their end on this maze, the oldest first.
    QList<SearchResult> earlierResults() const;
    const SearchResult &playerResult() const { return m_playerLane.result; }

    /// How far the next step is shown, while the timeline stands still.
    StepPart part() const { return m_part; }
    /// Goes on to the next line of the pseudocode, which after the test is the whole step.
    void stepByLine();

    /// Leaves the player alone, with an empty timeline.
    void clear();
    /// These two set the lanes, which then wait for run().
    void lineUp(const QList<SolverChoice> &solvers);
    void lineUpRival(const SolverChoice &solver, double pace, bool hasWon);
    /// Takes the runs off the timeline, which notes requests until the next run().
    void rewind(Playback::Position position, bool playing);
    /// Runs the solvers on the maze, up to where the timeline has been asked to be.
    void run(const Maze &maze);
    void watchBuilding(const Recipe &recipe, const Maze &finished,
                       std::optional<Playback::Position> pausedAt = {});
    void forgetResults();
    /// It holds from the next rewind() on.
    void setOrder(NeighbourOrder order);
    /// A speed that the user chose holds for later searches, until the maze has another size.
    void chooseSpeed(double speed);
    /// The one way by which the player's result gets here.
    void setPlayerResult(const SearchResult &result);

signals:
    void changed(Changes changes);

private:
    void setLanes(const QList<Lane::Contestant> &contestants);
    void readLanes();
    double speedForSearch() const;

    ChangeNotifier m_notifier{this};
    Playback m_playback{this};
    Job m_planJob{this};
    Lane m_playerLane;
    QList<Lane> m_lanes{m_playerLane};
    QList<SearchResult> m_ended;
    NeighbourOrder m_order;
    Grid m_grid;
    std::optional<std::pair<Grid, double>> m_chosenSpeed;
    bool m_hasRivalWon = false;
    StepPart m_part = StepPart::Whole;
};
