#pragma once

#include "analysis/MazeStatistics.h"
#include "model/MazeModel.h"
#include "timeline/StepView.h"
#include "timeline/Verdicts.h"

/// What each pane shows, put together from the model and the user's view options. It only
/// reads the model.
class MazeDisplay : public QObject
{
    Q_OBJECT

public:
    explicit MazeDisplay(const MazeModel &model, QObject *parent = nullptr);

    /// Borrows from the model, and holds only until the next event.
    MazePicture picture(int laneIndex) const;
    /// Whether the lane's run is away on a worker, so that its last frame is the best to show.
    bool isWaiting(int laneIndex) const;
    /// A sentence on what is going on, or on what to do.
    QString headline() const;
    QList<Verdict> verdicts() const;
    /// Null unless the heat map is on show.
    const HeatMap *heatMap() const;

    /// Whether the panes have the step view.
    bool showsSteps() const;
    /// Null outside the step view, and while the lane's run is away.
    std::shared_ptr<const StepNotes> notes(int laneIndex) const;

    const Overlays &overlays() const { return m_overlays; }
    void setOverlays(const Overlays &overlays);

signals:
    void changed();

private:
    QString raceHeadline() const;
    QString quizHeadline() const;

    void addGame(MazePicture &picture, bool hasRun) const;
    QString rivalHeadline() const;
    void refreshHeat(Changes changes);
    void refreshSolvability(Changes changes);

    const MazeModel &m_model;
    Job m_heatJob{this};
    std::optional<HeatMap> m_heat;
    Job m_routeJob{this};
    bool m_hasNoRoute = false; ///< known only while editing

    Overlays m_overlays;
    mutable QHash<int, std::shared_ptr<const StepNotes>>
        m_notes; ///< by lane, until the next change
};
