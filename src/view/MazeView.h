#pragma once

#include "view/MazeScene.h"

#include <QGraphicsView>

/// Shows one pane's scene. It zooms and pans itself, and hands other input to the interaction mode.
class MazeView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit MazeView(QWidget *parent = nullptr);

    /// Call once, before the view is shown.
    void attach(SceneContext &context, int lane);
    void setHighlight(std::optional<Cell> cell) { m_scene->setHighlight(cell); }
    /// Where the middle of a cell is, in the viewport.
    QPoint positionOf(QPoint point) const
    {
        const Geometry geometry = m_context->geometry();
        return m_context->camera()
            .projection()
            .positionOf(geometry.centreOf(geometry.grid().cellAt(point)))
            .toPoint();
    }

protected:
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Gesture { None, Undecided, Pan, Minimap, Mode };

    QPointF placeAt(QPointF position) const
    {
        return m_context->camera().projection().placeAt(position);
    }
    double markerReach() const;
    void informCamera();
    void showToolTip(const QHelpEvent &event);

    SceneContext *m_context = nullptr;
    MazeScene *m_scene = nullptr;
    int m_lane = 0;
    Gesture m_gesture = Gesture::None;
    QPointF m_lastPosition;
};
