#pragma once

#include "model/MazeModel.h"
#include "play/Steering.h"
#include "view/InteractionMode.h"
#include "view/MovementKeys.h"

/// Keys and clicks walk the player, and the start and the goals can be dragged.
class WalkMode final : public InteractionMode
{
public:
    explicit WalkMode(MazeModel &model)
        : m_model(model)
        , m_steering(model.game(), [&model](Direction arrow, DirectionSet held) {
            model.play([arrow, held](Game &game) { game.walk(arrow, held); });
        })
    {
    }

    const MovementKeys &keys() const { return m_keys; }
    void setKeys(const MovementKeys &keys) { m_keys = keys; }

    bool key(const QKeyEvent &event) override;
    bool press(QPointF place, Qt::MouseButton button, double reach) override;
    void drag(QPointF place) override;
    void click(QPointF place, int lane) override;
    void finish() override;
    void abandonDrag() override { m_dragged.reset(); }
    Qt::CursorShape hover(QPointF place, double reach) override;

private:
    /// The start or a goal under the pointer. During a walk they stay put, so that a slip of the
    /// mouse cannot end the game.
    std::optional<Cell> endAt(QPointF place, double reach) const;

    MazeModel &m_model;
    Steering m_steering;
    MovementKeys m_keys;
    std::optional<Cell> m_dragged;
    QPointF m_grip; ///< from the pointer to the middle of the dragged marker
    bool m_dragsStart = false;
    bool m_hasDragged = false;
};
