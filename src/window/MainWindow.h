#pragma once

#include "arguments/MazeSource.h"
#include "view/WindowModels.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

/// What the command line asks the window to begin with.
struct Launch
{
    std::optional<MazeSource> source = {};
    QList<SolverChoice> solvers = {};
    NeighbourOrder order = {};
};

/// Wires the parts of the window together, and holds no rules of its own.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(WindowModels &models, QWidget *parent = nullptr);
    ~MainWindow() override;

    void launch(const Launch &request);
    QMenu *createPopupMenu() override { return nullptr; }

signals:
    void anotherWindowWanted();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    struct Controllers;

    /// As a question. Empty if there is none, but for edits.
    QString workThatQuittingLoses() const;
    void addIcons();
    void addDocks();
    void addHelp();

    WindowModels &m_models;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<Controllers> m_controllers;
    bool m_mayClose = false;
};
