#include "window/controllers/EditController.h"

#include "ui_MainWindow.h"

#include <QSpinBox>

EditController::EditController(const WindowParts &parts)
    : Controller(parts)
{
    QUndoStack &history = document().undoStack();
    ui().redo->setShortcuts({ui().redo->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    // A stroke that is under way becomes a step of its own first.
    on(ui().undo, [this, &history] {
        models().scene.mode().finish();
        history.undo();
    });
    on(ui().redo, [this, &history] {
        models().scene.mode().finish();
        history.redo();
    });
    connect(&history, &QUndoStack::canUndoChanged, ui().undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, ui().redo, &QAction::setEnabled);
    connect(&history, &QUndoStack::undoTextChanged, ui().undo, &QAction::setToolTip);
    connect(&history, &QUndoStack::redoTextChanged, ui().redo, &QAction::setToolTip);

    on(ui().endsAtCorners, [this] { model().placeEnds(Placement::Corners); });
    on(ui().endsAtRandom, [this] { model().placeEnds(Placement::Random); });
    on(ui().endsFarthest, [this] { model().placeEnds(Placement::Farthest); });
    onChosen(ui().menuTools->actions(), nullptr, [this](int tool) {
        models().editMode.finish();
        models().editMode.setTool(EditMode::Tool(tool));
    });
    onMode(ui().editMaze, MazeModel::Mode::Editing, [this](bool editing) { setEditing(editing); });
    addCostBox();
    setEditing(false);
}

void EditController::addCostBox()
{
    auto *box = new QSpinBox(&window());
    box->setAccessibleName(tr("Cost of painted terrain"));
    box->setPrefix(tr("Cost "));
    box->setRange(2, CellData::highestCost);
    connect(box, &QSpinBox::valueChanged, this,
            [this](int cost) { models().editMode.setTerrainCost(cost); });
    box->setValue(5);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QSpinBox::editingFinished, this, [this, box] {
        if (box->hasFocus())
            ui().stage->focusMaze();
    });
    ui().editToolBar->insertWidget(ui().startTool, box);
}

void EditController::setEditing(bool editing)
{
    ui().editToolBar->setVisible(editing);

    ui().fog->setEnabled(!editing);
    for (QAction *tool : ui().menuTools->actions())
        tool->setEnabled(editing);
}
