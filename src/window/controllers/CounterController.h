#pragma once

#include "window/controllers/Controller.h"

class CounterDock;

/// Gives each lane a counter dock. Without a race, two docks show the latest searches on this maze,
/// at first BFS and DFS.
class CounterController : public Controller
{
    Q_OBJECT

public:
    explicit CounterController(const WindowParts &parts);

    /// Shows the docks that are in use side by side, as after a stored layout has been restored.
    void arrange();

private:
    QList<SearchResult> results() const;
    void refresh(Changes changes);

    QList<CounterDock *> m_docks;
    qsizetype m_inUse = 0;
};
