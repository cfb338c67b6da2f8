#pragma once

#include "view/MazeView.h"
#include "window/widgets/Card.h"

class LaneScore;
class StepPanel;

namespace Ui {
class Pane;
}

/// One lane: a maze view under a heading that names, and lets the user choose, what runs in it.
class Pane : public Card
{
    Q_OBJECT

public:
    Pane(SceneContext &scene, int laneIndex, QWidget *parent = nullptr);
    ~Pane() override;

    MazeView &view() const;
    /// Shows the step panel; or else the bars of the score, if they fit into the room that is spare
    /// beside the maze or below it. All panes are given one `body`, so that their mazes are alike.
    void arrangeBody(QSizeF body, QSize spare);

signals:
    /// The solvers of all lanes, after the user has changed or closed this one.
    void lanesChosen(const QList<SolverChoice> &solvers);
    /// The settings of a lane with a user's program are the program's.
    void programSettingsWanted();
    void exampleWanted(int lane);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const Lane &lane() const { return m_model.race().lane(m_index); }
    void changeSolver(const std::function<void(SolverChoice &)> &change);
    void offerSettings();
    void showMethod(const QString &method);
    void refreshHeading();
    void refreshStatus();

    std::unique_ptr<Ui::Pane> m_ui;
    const MazeDisplay &m_display;
    const MazeModel &m_model;
    int m_index;
    LaneScore *m_score;
    StepPanel *m_steps;
    QTimer m_clockTimer;
};
