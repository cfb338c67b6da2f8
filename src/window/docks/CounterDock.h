#pragma once

#include "tables/CounterModel.h"

#include <QDockWidget>

class CounterList;

/// The counters of one seat of the scoreboard, as large figures under small titles.
class CounterDock : public QDockWidget
{
    Q_OBJECT

public:
    CounterDock(const Scoreboard &scoreboard, int seat, QWidget *parent = nullptr);

    /// For a projector.
    void setLarge(bool large);

private:
    CounterModel m_model;
    CounterList *m_list;
};
