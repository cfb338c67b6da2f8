#pragma once

#include "render/MazePicture.h"
#include "render/Projection.h"
#include "render/Theme.h"

#include <QWidget>

/// A whole maze, fitted and still, for dialogs.
class MazePreview : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTheme(const Theme &theme) { m_theme = theme; }
    void setShowsEnds(bool shows) { m_showsEnds = shows; }
    void setMaze(const std::optional<Maze> &maze);

signals:
    void clicked(QPoint cell, Qt::MouseButton button);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    Theme m_theme = Theme::light();
    std::optional<Maze> m_maze;
    Projection m_projection;
    bool m_showsEnds = true;
};
