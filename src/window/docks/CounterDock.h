#pragma once

#include "tables/CounterModel.h"

#include <QDockWidget>

class CounterList;

/// The counters of one lane, as large figures under small titles.
class CounterDock : public QDockWidget
{
    Q_OBJECT

public:
    CounterDock(int number, QWidget *parent = nullptr);

    void setResult(const SearchResult &result);
    /// A dock that is not in use is hidden, and out of the menu. It comes back with its next use,
    /// but for the two standing ones if the user had closed them.
    void setInUse(bool inUse);
    /// For a projector.
    void setLarge(bool large);

private:
    CounterModel m_model;
    CounterList *m_list;
    bool m_isStanding;
    bool m_wasClosed = false;
};
