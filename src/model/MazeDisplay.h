#pragma once

#include "analysis/MazeStatistics.h"
#include "model/MazeModel.h"

/// What each pane shows, put together from the model and the user's view options.
class MazeDisplay : public QObject
{
    Q_OBJECT

public:
    enum class Label { None, VisitNumber, Distance, Estimate };

    explicit MazeDisplay(MazeModel &model, QObject *parent = nullptr);

    MazeModel &model() const { return m_model; }
    /// Borrows from the model, and holds only until the next event.
    MazePicture picture(int pane) const;
    /// Whether the pane's run is away on a worker, so that its last frame is the best to show.
    bool isWaiting(int pane) const;
    /// A sentence on what is going on, or on what to do.
    QString headline() const;
    /// Null unless the heat map is on show.
    const HeatMap *heatMap() const;

    void setLabel(Label label);
    void setShowsArrows(bool shows);
    void setShowsHeat(bool shows);
    /// A route to show under the player's trail after the finish.
    void setBestRoute(std::shared_ptr<const Route> route);

signals:
    void changed();

private:
    void addFigures(MazePicture &picture, const SearchRun &run) const;
    void addGame(MazePicture &picture, bool hasRun) const;
    QString rivalHeadline() const;
    void refreshHeat();

    MazeModel &m_model;
    Job m_heatJob{this};
    std::optional<HeatMap> m_heat;
    std::shared_ptr<const Route> m_bestRoute;
    Label m_label = Label::None;
    bool m_showsArrows = false;
    bool m_showsHeat = false;
};
