#pragma once

#include "view/WindowModels.h"

#include <QWidget>

class FinishPanel;
class MazeView;

namespace Ui {
class Stage;
}

/// The middle of the window: a headline, one or two panes, and the panel at the finish.
class Stage : public QWidget
{
    Q_OBJECT

public:
    explicit Stage(QWidget *parent = nullptr);
    ~Stage() override;

    void attach(WindowModels &models);
    MazeView &view(int pane) const;
    FinishPanel &finishPanel() const;
    /// Rich text, shown until the maze or the racers change.
    void showLesson(const QString &text);
    /// Gives the keys to the maze.
    void focusMaze() const;

signals:
    void solverChosen(int pane, const SolverInfo *solver);

private:
    void refreshHeadline();

    std::unique_ptr<Ui::Stage> m_ui;
    WindowModels *m_models = nullptr;
};
