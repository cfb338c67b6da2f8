#include "window/controllers/CounterController.h"

#include "window/docks/CounterDock.h"

CounterController::CounterController(const WindowParts &parts)
    : Controller(parts)
    , m_docks(parts.window.findChildren<CounterDock *>())
{
    connect(&model(), &MazeModel::changed, this, &CounterController::refresh);
    refresh({});
}

void CounterController::arrange()
{
    QList<QDockWidget *> shown;
    for (qsizetype index = 0; index < m_docks.size(); ++index) {
        m_docks[index]->setInUse(index < m_inUse);
        if (index < m_inUse)
            shown.append(m_docks[index]);
    }
    if (!shown.isEmpty())
        window().resizeDocks(shown, QList<int>(shown.size(), window().width()), Qt::Horizontal);
}

QList<SearchResult> CounterController::results() const
{
    const Race &race = model().race();
    if (model().workspace() != MazeModel::Workspace::Learn)
        return {};
    if (race.rival())
        return {race.playerResult(), race.rival()->result};
    QList<SearchResult> shown = race.liveResults();
    if (shown.size() > 1 || model().isOn(MazeModel::Mode::Presentation))
        return shown;

    QList<SearchResult> others = race.earlierResults();
    std::reverse(others.begin(), others.end());
    others.append({{allSolvers()[0]}, {allSolvers()[1]}});
    for (const SearchResult &other : std::as_const(others)) {
        if (shown.isEmpty() || (shown.size() == 1 && shown.first().solver != other.solver))
            shown.append(other);
    }
    if (shown.last().solver->info < shown.first().solver->info)
        shown.swapItemsAt(0, 1);
    return shown;
}

void CounterController::refresh(Changes changes)
{
    const QList<SearchResult> shown = results();
    for (qsizetype index = 0; index < shown.size(); ++index)
        m_docks[index]->setResult(shown[index]);
    if (std::exchange(m_inUse, shown.size()) != shown.size() || changes & Change::Modes)
        arrange();
}
