#pragma once

#include "view/WindowModels.h"

#include <QAction>
#include <QMainWindow>

namespace Ui {
class MainWindow;
}

/// What a controller is given.
struct WindowParts
{
    QMainWindow &window;
    const Ui::MainWindow &ui;
    WindowModels &models;
};

/// Gives one group of the main window's actions their meaning.
class Controller : public QObject
{
    Q_OBJECT

public:
    explicit Controller(const WindowParts &parts)
        : QObject(&parts.window)
        , m_parts(parts)
    {
    }

protected:
    QMainWindow &window() const { return m_parts.window; }
    const Ui::MainWindow &ui() const { return m_parts.ui; }
    WindowModels &models() const { return m_parts.models; }
    MazeModel &model() const { return m_parts.models.model; }
    MazeDocument &document() const { return model().document(); }

    void on(QAction *action, const std::function<void()> &effect);
    /// Applies the stored state of a checkable action now, and stores and applies each change.
    void onToggled(QAction *action, const char *setting, const std::function<void(bool)> &effect);
    /// The same for actions of which one is checked. Without a setting, nothing is stored.
    void onChosen(const QList<QAction *> &actions, const char *setting,
                  const std::function<void(int)> &effect);
    /// Keeps a checkable action and a mode of the model alike, and applies each change of the mode.
    void onMode(QAction *action, MazeModel::Mode mode,
                const std::function<void(bool)> &effect = {});
    /// Calls `effect` after each change of the model that touches any of `changes`.
    void onChange(Changes changes, const std::function<void()> &effect);
    void setTitle(const QString &name, bool isModified) const;
    /// A few words in the status bar.
    void tell(const QString &news) const;
    /// Has a field take what is typed in it, as leaving it would.
    void finishTyping() const;

private:
    WindowParts m_parts;
};
