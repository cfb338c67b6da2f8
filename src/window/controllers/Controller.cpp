#include "window/controllers/Controller.h"

#include <QActionGroup>
#include <QSettings>
#include <QStatusBar>

void Controller::onToggled(QAction *action, const char *setting,
                           const std::function<void(bool)> &effect)
{
    action->setChecked(QSettings().value(setting, action->isChecked()).toBool());
    effect(action->isChecked());
    connect(action, &QAction::toggled, this, [setting, effect](bool checked) {
        QSettings().setValue(setting, checked);
        effect(checked);
    });
}

void Controller::onChosen(const QList<QAction *> &actions, const char *setting,
                          const std::function<void(int)> &effect)
{
    auto *group = new QActionGroup(this);
    for (QAction *action : actions)
        group->addAction(action)->setCheckable(true);
    QAction *stored =
        actions.value(setting ? QSettings().value(setting).toInt() : 0, actions.first());
    stored->setChecked(true);
    effect(int(actions.indexOf(stored)));
    connect(group, &QActionGroup::triggered, this, [actions, setting, effect](QAction *chosen) {
        if (setting)
            QSettings().setValue(setting, actions.indexOf(chosen));
        effect(int(actions.indexOf(chosen)));
    });
}

void Controller::tell(const QString &news) const
{
    window().statusBar()->showMessage(news, 6000);
}
