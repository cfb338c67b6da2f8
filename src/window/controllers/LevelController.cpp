#include "window/controllers/LevelController.h"

#include "play/Challenges.h"
#include "play/Levels.h"
#include "ui_MainWindow.h"
#include "window/dialogs/Messages.h"
#include "window/play/DailyDialog.h"
#include "window/play/LevelsDialog.h"
#include "window/play/RecordsDialog.h"
#include "window/play/WinCard.h"

LevelController::LevelController(const WindowParts &parts, SaveController &saver)
    : Controller(parts)
    , m_saver(saver)
{
    on(ui().levels, [this] {
        connect(openDialog(new LevelsDialog(achievements(), models().scene.theme(), &window())),
                &LevelsDialog::chosen, this,
                [this](int level) { play(allLevels()[level].recipe()); });
    });
    on(ui().dailyMaze, [this] { play(dailyMaze(QDate::currentDate())); });
    on(ui().calendar, [this] {
        auto *dialog =
            openDialog(new DailyDialog(achievements(), models().scene.theme(), &window()));
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { play(dailyMaze(dialog->date())); });
    });
    on(ui().records, [this] { openDialog(new RecordsDialog(&window())); });
    on(ui().goOn, [this] { goOn(); });
    ui().goOn->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    onChange(Change::Report | Change::Modes, [this] {
        ui().goOn->setEnabled(model().finishReport()
                              && model().workspace() == MazeModel::Workspace::Play);
    });

    const auto *card = window().findChild<WinCard *>();
    connect(card, &WinCard::nextWanted, ui().goOn, &QAction::trigger);
    connect(card, &WinCard::againWanted, ui().restart, &QAction::trigger);
    connect(card, &WinCard::rivalWanted, this, [this] {
        model().setWorkspace(MazeModel::Workspace::Learn);
        model().playback().seek(0);
        model().playback().setSpeed(std::max(4.0, double(model().playback().length()) / 8));
        model().playback().setPlaying(true);
    });
}

void LevelController::playNextLevel()
{
    play(allLevels()[achievements().nextLevel(int(allLevels().size()))].recipe());
}

Achievements LevelController::achievements() const
{
    Achievements all = Achievements::load();
    if (!all.problem.isEmpty())
        showMessage(&window(), QMessageBox::Warning, all.problem);
    return all;
}

void LevelController::play(const Recipe &recipe)
{
    // A game that is under way on that maze goes on.
    if (document().recipe() == recipe && !model().game().player().hasFinished())
        return model().setWorkspace(MazeModel::Workspace::Play);
    m_saver.whenSafe([this, recipe] {
        model().setWorkspace(MazeModel::Workspace::Play);
        model().generate(recipe);
    });
}

void LevelController::goOn()
{
    const std::optional<int> level = model().level();
    if (level && *level + 1 < std::ssize(allLevels()))
        play(allLevels()[*level + 1].recipe());
    else
        ui().anotherMaze->trigger();
}
