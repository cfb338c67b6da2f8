#pragma once

#include "view/Camera.h"
#include "view/WalkMode.h"

/// In Play: keys and clicks walk as they do in Learn, and a drag leads the player along.
class TraceMode final : public InteractionMode
{
public:
    TraceMode(MazeModel &model, const Camera &camera, WalkMode &walking)
        : m_model(model)
        , m_camera(camera)
        , m_walking(walking)
    {
    }

    bool key(const QKeyEvent &event) override { return m_walking.key(event); }
    bool press(QPointF place, Qt::MouseButton button, double reach) override;
    void drag(QPointF place) override;
    void click(QPointF place, int lane) override { m_walking.click(place, lane); }
    void finish() override { m_walking.finish(); }
    void abandonDrag() override { m_pointer.reset(); }
    Qt::CursorShape hover(QPointF place, double reach) override;

private:
    bool isOnPlayer(QPointF place, double reach) const;

    MazeModel &m_model;
    const Camera &m_camera;
    WalkMode &m_walking;
    std::optional<QPointF> m_pointer;
};
