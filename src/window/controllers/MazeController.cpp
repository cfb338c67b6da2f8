#include "window/controllers/MazeController.h"

#include "core/Error.h"
#include "core/Limits.h"
#include "generate/MazeCode.h"
#include "play/Challenges.h"
#include "ui_EmptyGridDialog.h"
#include "ui_MainWindow.h"
#include "window/dialogs/Messages.h"
#include "window/dialogs/NewMazeDialog.h"

#include <QClipboard>
#include <QSettings>
#include <QToolButton>

MazeController::MazeController(const WindowParts &parts, SaveController &saver)
    : Controller(parts)
    , m_saver(saver)
{
    failureOf(
        [this] { m_settings = recipeFromCode(QSettings().value("maze/settings").toString()); });
    on(ui().newMaze, [this] { askForRecipe(); });
    on(ui().anotherMaze, [this] { generate(m_settings.withSeed(randomSeed())); });
    on(ui().fillSolid, [this] { model().fillWithMaze(MazeModel::Fill::SolidCells, m_settings); });
    on(ui().fillFree, [this] { model().fillWithMaze(MazeModel::Fill::FreeCells, m_settings); });
    on(ui().removeWalls, [this] { model().removeAllWalls(); });
    on(ui().emptyGrid, [this] { askForEmptyGrid(); });
    for (const GameSize &each : gameSizes()) {
        on(ui().menuSizes->addAction(each.name + u'\t' + Text::size(each.size)),
           [this, size = each.size] {
               generate({size, &generatorById(QStringLiteral("growing-tree")), randomSeed()});
           });
    }
    on(ui().copyCode, [this] {
        QGuiApplication::clipboard()->setText(document().code());
        tell(tr("The maze code is on the clipboard."));
    });
    onChange(Change::OtherMaze, [this] { m_settings = document().recipe().value_or(m_settings); });
    showCode();
}

Recipe MazeController::firstRecipe() const
{
    const bool isQuick = MazeModel::jobSizeFor(m_settings) == Job::Size::Quick;
    return (isQuick ? m_settings : Recipe()).withSeed(randomSeed());
}

void MazeController::askForRecipe()
{
    auto *dialog = openDialog(new NewMazeDialog(m_settings, models().scene.theme(), &window()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const QString code = codeOf(dialog->recipe().withSeed(0)); !code.isEmpty())
            QSettings().setValue("maze/settings", code);
        generate(dialog->recipe());
    });
}

void MazeController::askForEmptyGrid()
{
    auto *dialog = new QDialog(&window());
    Ui::EmptyGridDialog form;
    form.setupUi(dialog);
    form.mazeWidth->selectAll();
    dialog->setMinimumWidth(dialog->fontMetrics().height() * 20);
    connect(openDialog(dialog), &QDialog::accepted, this, [this, form] {
        m_saver.whenSafe(
            [this, width = form.mazeWidth->value(), height = form.mazeHeight->value()] {
                model().openEmptyGrid({width, height});
                model().setMode(MazeModel::Mode::Editing, true);
            });
    });
}

void MazeController::generate(const Recipe &recipe)
{
    const bool isWatched =
        QSettings().value("maze/watchBuilding", true).toBool() && ui().motion->isChecked();
    m_saver.whenSafe([this, recipe, isWatched] {
        model().generate(recipe, isWatched ? MazeModel::Build::Watched : MazeModel::Build::AtOnce);
    });
}

void MazeController::showCode()
{
    auto *button = new QToolButton(&window());
    button->setObjectName(QStringLiteral("codeButton"));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tr("Click to copy. Whoever pastes this code gets the same maze."));
    button->setFixedHeight(button->fontMetrics().height() + 2);
    ui().statusBar->addPermanentWidget(button);
    connect(button, &QToolButton::clicked, ui().copyCode, &QAction::trigger);
    onChange(Change::OtherMaze | Change::Edit | Change::Modes, [this, button] {
        button->setVisible(!model().isOn(MazeModel::Mode::Presentation)
                           && model().workspace() != MazeModel::Workspace::Print);
        const QString code = document().code();
        ui().copyCode->setEnabled(!code.isEmpty());
        button->setEnabled(!code.isEmpty());
        button->setText(code.isEmpty() ? tr("No code gives this maze")
                                       : tr("Code %1").arg(button->fontMetrics().elidedText(
                                           code, Qt::ElideMiddle, 420)));
    });
}
