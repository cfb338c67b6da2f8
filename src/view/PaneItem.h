#pragma once

#include "view/SceneContext.h"

#include <QGraphicsItem>

/// One layer of a pane. Scenes are in the view's own pixels, not in cells: the camera places
/// things, because cell edges must fall on device pixels and a scaled view would not put them
/// there.
class PaneItem : public QGraphicsItem
{
public:
    PaneItem(const SceneContext &context, int lane)
        : m_context(context)
        , m_lane(lane)
    {
    }

    QRectF boundingRect() const final { return m_bounds; }
    void setBounds(const QRectF &bounds)
    {
        prepareGeometryChange();
        m_bounds = bounds;
    }

protected:
    const SceneContext &context() const { return m_context; }
    MazePicture picture() const { return m_context.display().picture(m_lane); }
    bool isWaiting() const { return m_context.display().isWaiting(m_lane); }

private:
    const SceneContext &m_context;
    int m_lane;
    QRectF m_bounds;
};
