#pragma once

#include "tables/Scoreboard.h"
#include "tables/StatisticsModel.h"

#include <QDockWidget>

/// Every result on this maze, for comparison.
class ResultsDock : public QDockWidget
{
    Q_OBJECT

public:
    explicit ResultsDock(Scoreboard &scoreboard, QWidget *parent = nullptr);
};

/// Figures on the maze itself.
class StatisticsDock : public QDockWidget
{
    Q_OBJECT

public:
    explicit StatisticsDock(const MazeModel &model, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    StatisticsModel m_model;
};
