#pragma once

#include "render/Projection.h"

#include <QObject>

#include <optional>

/// Zoom and pan, shared by the panes so that they move together. Positions are in logical pixels,
/// places in cells.
class Camera : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// In device pixels, with a whole origin.
    Projection deviceProjection() const;
    Projection projection() const { return deviceProjection().scaled(1 / m_pixelRatio); }
    bool isFitted() const { return !m_zoom; }

    void setMazeSize(QSize cells);
    void setViewport(QSize size, double pixelRatio);
    void setWallShare(double share);
    /// More room round a fitted maze, for the names of its rows and columns.
    void setNameRoom(double pixels);
    double nameRoom() const { return m_nameRoom; }

    void fit();
    /// Keeps the place under `anchor` where it is.
    void zoomBy(double factor, QPointF anchor);
    void zoomBy(double factor) { zoomBy(factor, middle()); }
    void panBy(QPointF pixels);
    void centreOn(QPointF place);
    /// Pans as little as keeps a place away from the edges.
    void follow(QPointF place);
    /// Zooms in on a place if cells are too small to walk through.
    void approach(QPointF place);

signals:
    void changed();

private:
    QPointF middle() const { return QPointF(m_viewport.width(), m_viewport.height()) / 2; }
    double fittedZoom() const;
    /// The size of a cell as it is drawn, in logical pixels.
    double cellSize() const;
    void moveTo(QPointF centre);

    QSize m_cells{1, 1};
    QSize m_viewport{1, 1};
    double m_pixelRatio = 1;
    double m_wallShare = 0.08;
    double m_nameRoom = 0;
    std::optional<double> m_zoom; ///< the size of a cell before snapping; none to fit the maze
    QPointF m_centre;             ///< never rounded, or zooming would drift
};
