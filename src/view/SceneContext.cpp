#include "view/SceneContext.h"

SceneContext::SceneContext(MazeModel &model, const MazeDisplay &display, InteractionMode &mode,
                           QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_display(display)
    , m_mode(&mode)
    , m_glide(model.game())
{
    const QPointF toMiddle(0.5, 0.5);
    connect(&model, &MazeModel::changed, this, [this, toMiddle](Changes changes) {
        if (changes & Change::OtherMaze)
            m_camera.setMazeSize(Geometry(m_model.maze().grid()).frame());
        if (changes & Change::Restart && m_model.game().hasBegun())
            m_camera.approach(m_glide.position() + toMiddle);
    });
    connect(&model.game(), &Game::moved, this,
            [this, toMiddle] { m_camera.approach(m_glide.position() + toMiddle); });
    m_refusalTimer.setSingleShot(true);
    m_refusalTimer.setInterval(700);
    connect(&m_refusalTimer, &QTimer::timeout, this, &SceneContext::refusalChanged);
    connect(&model.game(), &Game::restarted, &m_refusalTimer, &QTimer::stop);
    connect(&model.game(), &Game::refused, this, [this](Cell cell) {
        m_refusedCell = cell;
        m_refusalTimer.start();
        emit refusalChanged();
    });
    connect(&model.game(), &Game::finished, &m_camera, &Camera::fit);
    connect(&m_glide, &Glide::travelled, this,
            [this, toMiddle] { m_camera.follow(m_glide.position() + toMiddle); });
}

MazeRaster &SceneContext::rasterFor(Layer layer) const
{
    return m_rasters.try_emplace(layer, m_theme).first->second;
}

void SceneContext::setTheme(const Theme &theme)
{
    m_theme = theme;
    m_rasters.clear();
    m_camera.setWallShare(theme.wallShare);
    emit themeChanged();
}

void SceneContext::setMode(InteractionMode &mode)
{
    m_mode->finish();
    m_mode = &mode;
    emit modeChanged();
}
