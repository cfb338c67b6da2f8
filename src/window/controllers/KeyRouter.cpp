#include "window/controllers/KeyRouter.h"

#include "view/KeyPositions.h"
#include "view/MazeView.h"
#include "window/widgets/Stage.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>

KeyRouter::KeyRouter(QMainWindow &window, Stage &stage, const MazeModel &model,
                     QList<const QObject *> unwanted)
    : QObject(&window)
    , m_window(window)
    , m_stage(stage)
    , m_model(model)
    , m_unwanted(std::move(unwanted))
{
    QList<QWidget *> mazeKeyOwners;
    for (MazeView *view : stage.findChildren<MazeView *>())
        mazeKeyOwners.append(view);
    for (QDockWidget *dock : window.findChildren<QDockWidget *>()) {
        mazeKeyOwners.append(dock);
        dock->installEventFilter(this);
    }
    // Plain keys belong to the maze views, or they would be taken from sliders and tables. The
    // rest are the window's own too, so that they work while the menus are hidden.
    for (QAction *action : window.findChildren<QAction *>()) {
        if (action->shortcutContext() == Qt::WidgetShortcut) {
            for (QWidget *owner : std::as_const(mazeKeyOwners))
                owner->addAction(action);
        } else if (!action->shortcut().isEmpty()) {
            window.addAction(action);
        }
        action->installEventFilter(this);
        connect(action, &QAction::triggered, &stage, &Stage::focusMaze);
    }
    window.installEventFilter(this);
    stage.focusMaze();
}

bool KeyRouter::eventFilter(QObject *watched, QEvent *event)
{
    // Until the window manager has given a new dialog the focus, Qt still takes shortcuts here.
    if (event->type() == QEvent::Shortcut)
        return isDialogOpen() || isStray(watched);
    if (auto *dock = qobject_cast<QDockWidget *>(watched))
        return dock->isFloating() && handleInDock(*dock, *event);
    return event->type() == QEvent::KeyPress && triggerByPosition(*static_cast<QKeyEvent *>(event));
}

bool KeyRouter::isStray(const QObject *action) const
{
    return m_model.isOn(MazeModel::Mode::Presentation) && m_unwanted.contains(action);
}

bool KeyRouter::isDialogOpen() const
{
    const QList<QDialog *> dialogs = m_window.findChildren<QDialog *>();
    return std::any_of(dialogs.begin(), dialogs.end(), std::mem_fn(&QDialog::isVisible));
}

/// For a key that nothing has taken: a layout may hide the digits behind Shift, or have no Latin
/// letters at all.
bool KeyRouter::triggerByPosition(const QKeyEvent &event) const
{
    const int key = usKeyOf(event);
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_9;
    const bool isLatin = QChar::script(char32_t(event.key())) == QChar::Script_Latin
                         || event.key() <= Qt::Key_ydiaeresis;
    if (key == 0 || (isLatin && !isDigit))
        return false;
    const QKeySequence pressed(
        QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, Qt::Key(key)));
    const QWidget *focus = m_window.focusWidget();
    for (QAction *action : m_window.actions() + (focus ? focus->actions() : QList<QAction *>())) {
        if (action->shortcuts().contains(pressed) && !isStray(action)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

/// A floating dock is a window of its own, and gets the keys when it is clicked or dragged.
bool KeyRouter::handleInDock(QDockWidget &dock, QEvent &event) const
{
    if (event.type() == QEvent::WindowActivate)
        dock.setFocus();
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease)
        return false;
    QApplication::sendEvent(&m_stage.view(0), &event);
    if (event.isAccepted() && event.type() == QEvent::KeyPress) {
        m_stage.focusMaze();
        m_window.activateWindow();
    }
    return event.isAccepted();
}
