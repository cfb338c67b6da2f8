#pragma once

#include "model/MazeModel.h"

#include <QIcon>
#include <QWidget>

namespace Ui {
class MainWindow;
class TimelineBar;
} // namespace Ui

/// Play, step, scrub and speed, with  the neighbour order. It also gives the
/// timeline's actions their meaning.
class TimelineBar : public QWidget
{
    Q_OBJECT

public:
    TimelineBar(MazeModel &model, const Ui::MainWindow &window, QWidget *parent = nullptr);
    ~TimelineBar() override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void connectActions(const Ui::MainWindow &window);
    void refresh();
    double topSpeed() const;

    std::unique_ptr<Ui::TimelineBar> m_ui;
    MazeModel &m_model;
    QList<QAction *> m_actions;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
};
