#pragma once

#include "view/SceneContext.h"
#include "window/widgets/Card.h"

/// Above the maze in Play: its name, the clock, the moves, and how far the player and a rival are.
class PlayBar : public Card
{
    Q_OBJECT

public:
    explicit PlayBar(const SceneContext &scene, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {0, fontMetrics().height() * 3}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh(Changes changes);
    double playersShare() const;
    void paintRunner(QPainter &painter, const QRectF &row, const QString &name, double share,
                     const QColor &colour) const;

    const SceneContext &m_scene;
    const MazeModel &m_model;
    QTimer m_clockTimer;
    Job m_job{this};
    std::vector<qint32> m_costsToGoal; ///< only against a rival
};
