#pragma once

#include "analysis/MazeStatistics.h"
#include "model/MazeModel.h"
#include "timeline/Verdicts.h"

/// What each pane shows, put together from the model and the user's view options. It only
/// reads the model.
class MazeDisplay : public QObject
{
    Q_OBJECT

public:
    enum class Label { None, VisitNumber, Distance, Estimate };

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

    void setLabel(Label label);
    void setShowsArrows(bool shows);

signals:
    void changed();

private:
    void addFigures(MazePicture &picture, const SearchRun &run) const;
    void addGame(MazePicture &picture, bool hasRun) const;
    QString rivalHeadline() const;
    void refreshHeat(Changes changes);

    const MazeModel &m_model;
    Job m_heatJob{this};
    std::optional<HeatMap> m_heat;

    Label m_label = Label::None;
    bool m_showsArrows = false;
};
