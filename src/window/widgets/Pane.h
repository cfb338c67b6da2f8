#pragma once

#include "view/MazeView.h"
#include "window/widgets/Card.h"

namespace Ui {
class Pane;
}

/// A maze view under a heading that names, and lets the user choose, what runs in it.
class Pane : public Card
{
    Q_OBJECT

public:
    explicit Pane(QWidget *parent = nullptr);
    ~Pane() override;

    void attach(SceneContext &scene, int index);
    MazeView &view() const;

signals:
    void solverChosen(const SolverInfo *solver);

private:
    void refreshHeading();
    void refreshStatus();

    std::unique_ptr<Ui::Pane> m_ui;
    const MazeModel *m_model = nullptr;
    QTimer m_clockTimer;
    int m_index = 0;
};
