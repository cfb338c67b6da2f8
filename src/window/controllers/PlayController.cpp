#include "window/controllers/PlayController.h"

#include "ui_ChallengeDialog.h"
#include "ui_MainWindow.h"
#include "window/dialogs/Messages.h"
#include "window/dialogs/MovementKeysDialog.h"
#include "window/widgets/FinishPanel.h"

#include <QSettings>

namespace {

QString settingOf(Direction direction)
{
    return QLatin1String("keys/") + QLatin1Char(letterOf(direction));
}

} // namespace

PlayController::PlayController(const WindowParts &parts)
    : Controller(parts)
{
    on(ui().hint, [this] { model().play(&Game::askForHint); });
    on(ui().takeBack, [this] { model().play(&Game::takeBack); });
    on(ui().restart, [this] {
        model().play(&Game::restart);
        models().scene.camera().follow(
            models().scene.geometry().centreOf(model().game().player().cell()));
    });
    on(ui().challenge, [this] { askForRival(); });
    on(ui().movementKeys, [this] { askForKeys(); });
    onMode(ui().fog, MazeModel::Mode::Fog);
    on(ui().fog, [this] {
        if (!model().level())
            QSettings().setValue("play/fog", model().isOn(MazeModel::Mode::Fog));
    });
    on(ui().pause, [this] { model().game().setPaused(!model().game().isPaused()); });
    onChange(Change::Walk, [this] { ui().pause->setChecked(model().game().isPaused()); });
    model().setMode(MazeModel::Mode::Fog, QSettings().value("play/fog").toBool());
    connect(&model().game(), &Game::foundNoHint, this,
            [this] { tell(tr("No route leads from here to a goal.")); });
    ui().stage->finishPanel().setActions(ui().restart, ui().anotherMaze, ui().copyCode);
    window().installEventFilter(this);

    MovementKeys keys;
    for (const Direction direction : allDirections)
        keys.keys[indexOf(direction)] =
            QSettings().value(settingOf(direction), keys.keys[indexOf(direction)]).toInt();
    models().walkMode.setKeys(keys);
}

bool PlayController::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate)
        model().game().setAttended(event->type() == QEvent::WindowActivate);
    return false;
}

void PlayController::askForRival()
{
    auto *dialog = new QDialog(&window());
    Ui::ChallengeDialog form;
    form.setupUi(dialog);
    for (const SolverInfo &solver : allSolvers())
        form.rival->addItem(solver.name());
    form.rival->setCurrentIndex(
        std::clamp(QSettings().value("play/rival").toInt(), 0, form.rival->count() - 1));
    form.pace->setValue(QSettings().value("play/pace", form.pace->value()).toInt());
    connect(openDialog(dialog), &QDialog::accepted, this, [this, form] {
        QSettings().setValue("play/rival", form.rival->currentIndex());
        QSettings().setValue("play/pace", form.pace->value());
        model().challenge(allSolvers()[form.rival->currentIndex()], form.pace->value());
    });
}

void PlayController::askForKeys()
{
    QList<QKeySequence> taken;
    for (const QAction *action : window().findChildren<QAction *>())
        taken.append(action->shortcuts());
    auto *dialog = openDialog(new MovementKeysDialog(models().walkMode.keys(), taken, &window()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        models().walkMode.setKeys(dialog->keys());
        for (const Direction direction : allDirections)
            QSettings().setValue(settingOf(direction), dialog->keys().keys[indexOf(direction)]);
    });
}
