#pragma once

#include "core/Geometry.h"
#include "model/MazeModel.h"
#include "view/Camera.h"
#include "view/InteractionMode.h"
#include "view/WalkMode.h"

/// The mouse, or a cursor on the arrow keys, changes the maze. The first thing that a stroke
/// touches decides whether it adds or removes, and the right button always removes.
class EditMode final : public InteractionMode
{
public:
    enum class Tool { Wall, Solid, Terrain, Start, Goal };

    EditMode(MazeModel &model, Camera &camera, const MovementKeys &keys)
        : m_model(model)
        , m_camera(camera)
        , m_keys(keys)
    {
    }

    void setTool(Tool tool) { m_tool = tool; }
    void setTerrainCost(int cost) { m_cost = cost; }

    bool key(const QKeyEvent &event) override;
    bool press(QPointF place, Qt::MouseButton button, double reach) override;
    void drag(QPointF place) override;
    void finish() override;
    void abandonDrag() override
    {
        m_undecided.reset();
        m_draggedGoal.reset();
        m_cursor = {};
    }
    Qt::CursorShape hover(QPointF place, double reach) override;
    void paint(QPainter &painter, const Projection &projection, const Theme &theme) const override;
    bool showsPlayer() const override { return false; }

private:
    /// A cell, and for the wall tool one of its sides.
    struct Target
    {
        Cell cell = 0; ///< negative outside the maze
        std::optional<Direction> side;
    };

    void paintPosts(QPainter &painter, const Projection &projection, const Theme &theme) const;
    Geometry geometry() const { return Geometry(m_model.maze().grid()); }
    Target targetAt(QPointF place) const;
    std::optional<Direction> sideFor(Direction arrow) const;
    bool isInside(const Target &target) const
    {
        return target.cell >= 0 && target.cell < m_model.maze().grid().surfaceCount();
    }
    bool wouldAdd(const Target &target) const;
    bool apply(MazeEdit &edit, const Target &target) const;
    void applyOnce(const Target &target);

    MazeModel &m_model;
    Camera &m_camera;
    const MovementKeys &m_keys;
    Tool m_tool = Tool::Wall;
    int m_cost = 5;
    Target m_cursor;
    QPointF m_lastPlace;
    std::optional<Cell> m_draggedGoal;
    /// The wall nearest to a press on a post, which counts only if no drag shows the way.
    std::optional<Target> m_undecided;
    bool m_adds = true;
};
