#pragma once

#include "model/MazeDisplay.h"
#include "render/MazeRaster.h"
#include "render/Theme.h"
#include "view/Camera.h"
#include "view/Glide.h"
#include "view/InteractionMode.h"

#include <map>

/// What the scenes of all panes share.
class SceneContext : public QObject
{
    Q_OBJECT

public:
    SceneContext(MazeModel &model, const MazeDisplay &display, InteractionMode &mode,
                 QObject *parent = nullptr);

    const MazeDisplay &display() const { return m_display; }
    MazeModel &model() const { return m_model; }
    Geometry geometry() const { return Geometry(m_model.maze().grid()); }
    Camera &camera() { return m_camera; }
    const Camera &camera() const { return m_camera; }
    /// The cell of a click that has just led nowhere.
    std::optional<Cell> refusedCell() const
    {
        return m_refusalTimer.isActive() ? std::optional(m_refusedCell) : std::nullopt;
    }
    Glide &glide() { return m_glide; }
    const Glide &glide() const { return m_glide; }
    const Theme &theme() const { return m_theme; }
    InteractionMode &mode() const { return *m_mode; }

    /// Lanes share a painter, and so its maps, for each scale.
    enum class Layer { Maze, Minimap };
    MazeRaster &rasterFor(Layer layer) const;

    void setTheme(const Theme &theme);
    void setMode(InteractionMode &mode);

signals:
    void themeChanged();
    void modeChanged();
    void refusalChanged();

private:
    MazeModel &m_model;
    const MazeDisplay &m_display;
    InteractionMode *m_mode;
    Camera m_camera;
    Glide m_glide;
    QTimer m_refusalTimer;
    Cell m_refusedCell = 0;
    Theme m_theme = Theme::light();
    mutable std::map<Layer, MazeRaster> m_rasters;
};
