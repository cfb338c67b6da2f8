#include "window/controllers/Controller.h"

#include <QAbstractSpinBox>
#include <QActionGroup>
#include <QComboBox>
#include <QSettings>
#include <QStatusBar>

void Controller::on(QAction *action, const std::function<void()> &effect)
{
    connect(action, &QAction::triggered, this, [this, effect] {
        finishTyping();
        effect();
    });
}

void Controller::finishTyping() const
{
    QWidget *field = window().focusWidget();
    if (qobject_cast<QAbstractSpinBox *>(field) || qobject_cast<QComboBox *>(field)) {
        field->clearFocus();
        field->setFocus();
    }
}

void Controller::onToggled(QAction *action, const char *setting,
                           const std::function<void(bool)> &effect)
{
    action->setChecked(QSettings().value(setting, action->isChecked()).toBool());
    effect(action->isChecked());
    connect(action, &QAction::triggered, this, [setting, effect](bool checked) {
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

void Controller::onMode(QAction *action, MazeModel::Mode mode,
                        const std::function<void(bool)> &effect)
{
    connect(action, &QAction::triggered, this,
            [this, mode](bool on) { model().setMode(mode, on); });
    onChange(Change::Modes, [this, action, mode, effect, wasOn = false]() mutable {
        const bool isOn = model().isOn(mode);
        action->setChecked(isOn);
        if (std::exchange(wasOn, isOn) != isOn && effect)
            effect(isOn);
    });
}

void Controller::onChange(Changes changes, const std::function<void()> &effect)
{
    connect(&model(), &MazeModel::changed, this, [changes, effect](Changes made) {
        if (made & changes)
            effect();
    });
}

void Controller::tell(const QString &news) const
{
    window().statusBar()->showMessage(news, 6000);
}

void Controller::setTitle(const QString &name, bool isModified) const
{
    // Qt would add the program's name itself, but not to the plain title that older X11 tools read.
    window().setWindowTitle(name + QLatin1String("[*] - Mazerace"));
    window().setWindowModified(isModified);
}
