#pragma once

#include "view/MarkerItems.h"
#include "view/RasterItem.h"

#include <QGraphicsScene>

/// The layers of one lane, kept up to date with the model. Each pane has a scene of its own.
class MazeScene : public QGraphicsScene
{
    Q_OBJECT

public:
    MazeScene(SceneContext &context, int lane, QObject *parent = nullptr);

    void setSize(QSize size);
    void setHighlight(std::optional<Cell> cell) { m_markers->setHighlight(cell); }
    const MinimapItem &minimap() const { return *m_minimap; }

private:
    MazeItem *m_maze;
    MarkersItem *m_markers;
    PlayerItem *m_player;
    MinimapItem *m_minimap;
    CoverItem *m_cover;
};
