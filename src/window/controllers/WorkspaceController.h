#pragma once

#include "window/controllers/LevelController.h"

class QDockWidget;

/// The switch between Learn, Play and Print, and what each has round its stage.
class WorkspaceController : public Controller
{
    Q_OBJECT

public:
    /// A stored layout from before the toolbars changed is not restored.
    static constexpr int layoutVersion = 1;

    WorkspaceController(const WindowParts &parts, LevelController &levels);

    /// For a launch that asks for nothing: the workspace is the one that was left. If the open maze
    /// is one that nobody chose, Play begins with a level in its place.
    void resume(bool isMazeChosen);
    /// The window's layout as it is in Learn.
    QByteArray learnLayout();

private:
    using Workspace = MazeModel::Workspace;

    void enter(Workspace workspace);
    void refresh();
    void showPanels(bool shown);

    LevelController &m_levels;
    QList<QAction *> m_actions;
    QList<QDockWidget *> m_hiddenDocks;
    std::optional<Workspace> m_shown;
    bool m_isMazeUnchosen = false;
};
