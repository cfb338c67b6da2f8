#pragma once

#include <QPointF>

class QKeyEvent;
class QPainter;
struct Projection;
struct Theme;

/// What the mouse and the keys do in a maze view. One mode at a time owns them. Places are in
/// cells, with whole numbers on the walls.
class InteractionMode
{
public:
    InteractionMode() = default;
    virtual ~InteractionMode() = default;
    Q_DISABLE_COPY_MOVE(InteractionMode)

    /// Gets presses and releases. Returns whether the key was used.
    virtual bool key(const QKeyEvent &event) = 0;
    /// Returns true to get the drag that follows. Otherwise a drag pans, and no drag is a click.
    /// `reach` is how far from a marker's middle, in cells, the pointer is still on it.
    virtual bool press(QPointF place, Qt::MouseButton button, double reach) = 0;
    virtual void drag(QPointF place) = 0;
    virtual void click(QPointF /*place*/, int /*lane*/) {}
    /// The button is let go, or the view loses the focus or the mode.
    virtual void finish() = 0;
    /// Another maze is open, in which a drag that is under way means nothing.
    virtual void abandonDrag() {}

    virtual Qt::CursorShape hover(QPointF place, double reach) = 0;
    virtual void paint(QPainter & /*painter*/, const Projection & /*projection*/,
                       const Theme & /*theme*/) const
    {
    }
    virtual bool showsPlayer() const { return true; }
};
