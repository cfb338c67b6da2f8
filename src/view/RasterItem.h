#pragma once

#include "render/MazeRaster.h"
#include "view/PaneItem.h"

/// A layer that keeps the maze as an image, and paints it again only when something has changed.
class RasterItem : public PaneItem
{
public:
    using PaneItem::PaneItem;

    void invalidate();
    void forgetTheme();

protected:
    /// `projection` is in device pixels from the top left of `area`.
    void paintMaze(QPainter &painter, const QRectF &area, const Projection &projection,
                   SceneContext::Layer layer);

private:
    QImage m_image;
    Projection m_projection;
    bool m_isStale = true;
};

/// All the cells of a lane, in one item: an item for each would take gigabytes.
class MazeItem final : public RasterItem
{
public:
    using RasterItem::RasterItem;

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;
};

/// The whole maze in a corner, with the part that the view shows, while the view is zoomed in.
class MinimapItem final : public RasterItem
{
public:
    using RasterItem::RasterItem;

    /// The place in the maze that a position of the view points at, if it is on the map.
    std::optional<QPointF> placeAt(QPointF position) const;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    /// Nothing while the whole maze is in view.
    std::optional<Projection> mapProjection() const;

    double m_pixelRatio = 1;
};
