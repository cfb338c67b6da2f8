#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QKeyEvent;
class QMainWindow;
class MazeModel;
class Stage;

/// Sees that each key reaches the maze or its action, on any layout and wherever the focus is, and
/// that none does while a dialog is open.
class KeyRouter : public QObject
{
    Q_OBJECT

public:
    /// The window must have all its actions and docks.
    /// The keys of `unwanted` do nothing during a presentation.
    KeyRouter(QMainWindow &window, Stage &stage, const MazeModel &model,
              QList<const QObject *> unwanted);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isDialogOpen() const;
    bool isStray(const QObject *action) const;
    bool triggerByPosition(const QKeyEvent &event) const;
    bool handleInDock(QDockWidget &dock, QEvent &event) const;

    QMainWindow &m_window;
    Stage &m_stage;
    const MazeModel &m_model;
    QList<const QObject *> m_unwanted;
};
