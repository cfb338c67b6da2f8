#pragma once

#include "view/MazeView.h"
#include "window/widgets/Card.h"

class LaneScore;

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
    /// Shows the bars of the score beside the maze or below it, if they fit into either.
    void offerRoomForScore(QSize spare);

signals:
    /// The solvers of all lanes, after the user has changed or closed this one.
    void lanesChosen(const QList<SolverChoice> &solvers);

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
    const MazeModel &m_model;
    int m_index;
    LaneScore *m_score;
    QTimer m_clockTimer;
};
