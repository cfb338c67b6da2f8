#pragma once

#include "view/SceneContext.h"

#include <QWidget>

/// One lane's work, route and memory as bars, measured against the other lanes.
class LaneScore : public QWidget
{
    Q_OBJECT

public:
    LaneScore(const SceneContext &scene, int laneIndex, QWidget *parent = nullptr);

    QSize sizeHint() const override { return QSize(15, 8) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintContest(QPainter &painter, const QRect &box, Contest contest, bool hasWon) const;

    const SceneContext &m_scene;
    int m_index;
};
