#include "view/MazeScene.h"

MazeScene::MazeScene(SceneContext &context, int lane, QObject *parent)
    : QGraphicsScene(parent)
    , m_maze(new MazeItem(context, lane))
    , m_markers(new MarkersItem(context, lane))
    , m_player(new PlayerItem(context, lane))
    , m_minimap(new MinimapItem(context, lane))
    , m_cover(new CoverItem(context, lane))
{
    setItemIndexMethod(NoIndex);
    for (PaneItem *item :
         std::initializer_list<PaneItem *>{m_maze, m_markers, m_player, m_minimap, m_cover})
        addItem(item);

    connect(&context.display(), &MazeDisplay::changed, this, [this] {
        m_maze->invalidate();
        m_minimap->invalidate();
    });
    connect(&context, &SceneContext::themeChanged, this, [this] {
        m_maze->forgetTheme();
        m_minimap->forgetTheme();
    });
    connect(&context.camera(), &Camera::changed, this, [this] { m_maze->update(); });
    connect(&context, &SceneContext::refusalChanged, this, [this] { m_player->update(); });
    connect(&context.glide(), &Glide::changed, this, [this] { m_player->update(); });
    connect(&context, &SceneContext::modeChanged, this, [this] { m_markers->update(); });
}

void MazeScene::setSize(QSize size)
{
    setSceneRect(QRectF({}, size));
    for (PaneItem *item :
         std::initializer_list<PaneItem *>{m_maze, m_markers, m_player, m_minimap, m_cover})
        item->setBounds(sceneRect());
}
