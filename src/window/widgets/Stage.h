#pragma once

#include "view/WindowModels.h"

#include <QWidget>

class FinishPanel;
class MazeView;
class Pane;

namespace Ui {
class Stage;
}

/// The middle of the window: a headline, a pane for each lane, and the panel at the finish.
class Stage : public QWidget
{
    Q_OBJECT

public:
    explicit Stage(QWidget *parent = nullptr);
    ~Stage() override;

    void attach(WindowModels &models);
    MazeView &view(int lane) const;
    FinishPanel &finishPanel() const;
    /// Plain text above the headline. Without any, nothing is shown.
    void setCaption(const QString &title, const QString &text);
    const QString &caption() const { return m_caption; }
    /// Rings one cell of one lane, or none.
    void highlight(int lane, std::optional<Cell> cell) const;
    /// Gives the keys to the maze.
    void focusMaze() const;

signals:
    void lanesChosen(const QList<SolverChoice> &solvers);
    void programSettingsWanted();
    void exampleWanted(int lane);

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh(Changes changes);
    void refreshHeadline();
    /// About how large the maze is drawn, with the panes in so many columns.
    QSizeF mazeSizeIn(int columns) const;
    int shownLanes() const;
    int bestColumnCount() const;
    void arrangePanes();

    std::unique_ptr<Ui::Stage> m_ui;
    WindowModels *m_models = nullptr;
    QList<Pane *> m_panes;
    QWidget *m_playBar = nullptr;
    bool m_showsSteps = false;
    QString m_caption;
    std::pair<int, int> m_arrangement; ///< how many lanes, in how many columns
};
