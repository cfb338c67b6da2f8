#include "view/MazeView.h"

#include "timeline/Explanations.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

MazeView::MazeView(QWidget *parent)
    : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setViewportUpdateMode(FullViewportUpdate);
    // Drops go to the window, and the maze item covers every pixel.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
}

void MazeView::attach(SceneContext &context, int lane)
{
    m_context = &context;
    m_lane = lane;
    m_scene = new MazeScene(context, lane, this);
    setScene(m_scene);
    connect(&context.model(), &MazeModel::changed, this, [this](Changes changes) {
        const MazeModel &model = m_context->model();
        if (changes & Change::OtherMaze) {
            m_gesture = Gesture::None;
            m_context->mode().abandonDrag();
        }
        if (changes & Change::Walk)
            setAccessibleDescription(describePosition(model.maze(), model.game().player().cell()));
    });
}

bool MazeView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        showToolTip(*static_cast<QHelpEvent *>(event));
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            m_context->camera().zoomBy(1 + gesture->value(), gesture->position());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void MazeView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    m_scene->setSize(viewport()->size());
    informCamera();
}

void MazeView::paintEvent(QPaintEvent *event)
{
    // Qt 6.4 has no event for a move to a screen with another pixel ratio.
    informCamera();
    QGraphicsView::paintEvent(event);
}

void MazeView::informCamera()
{
    if (m_lane == 0)
        m_context->camera().setViewport(viewport()->size(), devicePixelRatio());
}

// The base class is left out of input: it would scroll on the arrow keys.
void MazeView::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_context->mode().key(*event));
    viewport()->update();
}

void MazeView::keyReleaseEvent(QKeyEvent *event)
{
    event->setAccepted(m_context->mode().key(*event));
}

void MazeView::focusOutEvent(QFocusEvent *event)
{
    m_gesture = Gesture::None;
    m_context->mode().finish();
    QGraphicsView::focusOutEvent(event);
}

void MazeView::mousePressEvent(QMouseEvent *event)
{
    if (m_gesture != Gesture::None)
        return;
    m_lastPosition = event->position();
    if (const std::optional<QPointF> place = m_scene->minimap().placeAt(event->position())) {
        m_gesture = Gesture::Minimap;
        m_context->camera().centreOn(*place);
    } else if (event->button() != Qt::MiddleButton
               && m_context->mode().press(placeAt(event->position()), event->button(),
                                          markerReach())) {
        m_gesture = Gesture::Mode;
    } else {
        m_gesture = event->button() == Qt::LeftButton ? Gesture::Undecided : Gesture::Pan;
    }
}

void MazeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void MazeView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF shift = event->position() - m_lastPosition;
    if (m_gesture == Gesture::Undecided
        && shift.manhattanLength() >= QApplication::startDragDistance())
        m_gesture = Gesture::Pan;

    if (m_gesture == Gesture::Pan) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_context->camera().panBy(shift);
        m_lastPosition = event->position();
    } else if (m_gesture == Gesture::Mode) {
        m_context->mode().drag(placeAt(event->position()));
    } else if (m_gesture == Gesture::None) {
        viewport()->setCursor(m_context->mode().hover(placeAt(event->position()), markerReach()));
    } else if (const std::optional<QPointF> place = m_scene->minimap().placeAt(event->position());
               place && m_gesture == Gesture::Minimap) {
        m_context->camera().centreOn(*place);
    }
    viewport()->update();
}

void MazeView::mouseReleaseEvent(QMouseEvent *event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Mode)
        m_context->mode().finish();
    else if (gesture == Gesture::Undecided)
        m_context->mode().click(placeAt(event->position()), m_lane);
    viewport()->setCursor(m_context->mode().hover(placeAt(event->position()), markerReach()));
}

void MazeView::wheelEvent(QWheelEvent *event)
{
    // Fingers on a trackpad scroll in phases, and the notches of a wheel do not.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        return m_context->camera().panBy(event->pixelDelta());
    constexpr double zoomPerNotch = 1.3;
    m_context->camera().zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0),
                               event->position());
}

double MazeView::markerReach() const
{
    return std::max(0.5, smallestMarker / 2 / m_context->camera().projection().cell);
}

void MazeView::showToolTip(const QHelpEvent &event)
{
    const MazePicture picture = m_context->display().picture(m_lane);
    const Geometry geometry = picture.geometry();
    const std::optional<Cell> cell = geometry.cellAt(placeAt(event.pos()));
    if (!cell || picture.isHidden(*cell) || m_context->theme().isForPlay)
        return QToolTip::hideText();
    const Projection projection = m_context->camera().projection();
    const QRect area = QRectF(projection.cornerOf(geometry.anchorOf(*cell)),
                              QSizeF(projection.cell, projection.cell))
                           .toAlignedRect()
                           .adjusted(-2, -2, 2, 2);
    QToolTip::showText(
        event.globalPos(),
        describeCell(picture.maze, m_context->model().race().lane(m_lane).search(), *cell),
        viewport(), area);
}
