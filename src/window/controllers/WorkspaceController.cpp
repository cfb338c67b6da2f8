#include "window/controllers/WorkspaceController.h"

#include "ui_MainWindow.h"
#include "window/docks/CounterDock.h"
#include "window/widgets/LegendBar.h"
#include "window/widgets/SegmentedSwitch.h"

#include <QActionGroup>
#include <QSettings>

namespace {

constexpr auto workspaceSetting = "window/workspace";

} // namespace

WorkspaceController::WorkspaceController(const WindowParts &parts, LevelController &levels)
    : Controller(parts)
    , m_levels(levels)
    , m_actions{ui().learnSpace, ui().playSpace, ui().printSpace}
{
    auto *group = new QActionGroup(this);
    for (int index = 0; QAction * action : std::as_const(m_actions))
        on(group->addAction(action), [this, workspace = Workspace(index++)] { enter(workspace); });
    auto *gap = new QWidget(&window());
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    ui().switchToolBar->addWidget(gap);
    ui().switchToolBar->addWidget(new SegmentedSwitch(m_actions, &window()));

    onChange(Change::OtherMaze | Change::Edit, [this] {
        m_isMazeUnchosen = false;
        if (model().workspace() == Workspace::Print)
            model().setWorkspace(Workspace::Learn);
    });
    onChange(Change::Modes, [this] { refresh(); });
    refresh();
}

void WorkspaceController::resume(bool isMazeChosen)
{
    m_isMazeUnchosen = !isMazeChosen;
    if (QSettings().value(workspaceSetting).toInt() == int(Workspace::Play))
        enter(Workspace::Play);
}

QByteArray WorkspaceController::learnLayout()
{
    const QVariant left = QSettings().value(workspaceSetting);
    model().setWorkspace(Workspace::Learn);
    QSettings().setValue(workspaceSetting, left);
    return window().saveState(layoutVersion);
}

void WorkspaceController::enter(Workspace workspace)
{
    if (workspace == Workspace::Play && m_isMazeUnchosen && !model().game().hasBegun()
        && !model().race().isOfSolvers())
        return m_levels.playNextLevel();
    model().setWorkspace(workspace);
}

void WorkspaceController::refresh()
{
    const Workspace workspace = model().workspace();
    const bool isLearning = workspace == Workspace::Learn;
    const bool isPresenting = model().isOn(MazeModel::Mode::Presentation);
    m_actions[int(workspace)]->setChecked(true);
    ui().mainToolBar->setVisible(isLearning && !isPresenting);
    ui().playToolBar->setVisible(workspace == Workspace::Play);
    ui().printToolBar->setVisible(workspace == Workspace::Print);
    ui().switchToolBar->setVisible(!isPresenting);
    ui().timelineToolBar->setVisible(isLearning);
    window().findChild<LegendBar *>()->setVisible(isLearning);
    if (const std::optional<Workspace> before = std::exchange(m_shown, workspace);
        before && before != workspace) {
        QSettings().setValue(workspaceSetting, int(workspace));
        showPanels(isLearning);
    }
}

void WorkspaceController::showPanels(bool shown)
{
    if (shown) {
        for (QDockWidget *dock : std::exchange(m_hiddenDocks, {}))
            dock->show();
        return;
    }
    // The counters come and go by themselves.
    for (QDockWidget *dock : window().findChildren<QDockWidget *>()) {
        if (!dock->isHidden() && !qobject_cast<CounterDock *>(dock)) {
            dock->hide();
            m_hiddenDocks.append(dock);
        }
    }
}
