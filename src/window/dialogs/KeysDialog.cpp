#include "window/dialogs/KeysDialog.h"

#include "ui_KeysDialog.h"
#include "view/MovementKeys.h"

#include <QMenuBar>

namespace {

QTreeWidgetItem *addKeyGroup(QTreeWidget &list, const QString &title)
{
    auto *group = new QTreeWidgetItem(&list, {title});
    QFont bold = list.font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

QString withoutMnemonic(QString text)
{
    return text.remove(u'&').remove(u'…');
}

void addShortcuts(QTreeWidgetItem &group, const QMenu &menu)
{
    QList<QAction *> actions = menu.actions();
    while (!actions.isEmpty()) {
        const QAction *action = actions.takeFirst();
        if (const QMenu *inner = QMenu::menuInAction(action))
            actions = inner->actions() + actions;
        else if (!action->shortcut().isEmpty())
            group.addChild(
                new QTreeWidgetItem({withoutMnemonic(action->text()),
                                     action->shortcut().toString(QKeySequence::NativeText)}));
    }
}

} // namespace

KeysDialog::KeysDialog(const QMenuBar &menus, const MovementKeys &movement, QWidget *parent)
    : QDialog(parent)
{
    Ui::KeysDialog ui;
    ui.setupUi(this);
    QStringList letters;
    for (const Direction direction :
         {Direction::North, Direction::West, Direction::South, Direction::East})
        letters.append(
            QKeySequence(movement.keys[indexOf(direction)]).toString(QKeySequence::NativeText));
    addKeyGroup(*ui.list, tr("In the maze"))
        ->addChildren({
            new QTreeWidgetItem({tr("Walk"), tr("Arrows, or %1").arg(letters.join(u' '))}),
            new QTreeWidgetItem({tr("Run to the next junction"), tr("Shift with a direction")}),
            new QTreeWidgetItem(
                {tr("Walk to a cell"), tr("Click in a straight line or on the trail")}),
            new QTreeWidgetItem({tr("Zoom and pan"), tr("Wheel and drag")}),
            new QTreeWidgetItem({tr("Editing: apply the tool"), tr("Enter, or click")}),
            new QTreeWidgetItem({tr("Editing: change a wall"), tr("Shift with a direction")}),
        });
    for (const QAction *title : menus.actions())
        addShortcuts(*addKeyGroup(*ui.list, withoutMnemonic(title->text())),
                     *QMenu::menuInAction(title));
    ui.list->expandAll();
    ui.list->resizeColumnToContents(0);
    ui.list->setColumnWidth(0, ui.list->columnWidth(0) + 20);
}
