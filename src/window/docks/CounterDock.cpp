#include "window/docks/CounterDock.h"

#include "window/docks/CounterList.h"

#include <QAction>

CounterDock::CounterDock(int number, QWidget *parent)
    : QDockWidget(parent)
    , m_list(new CounterList(this))
    , m_isStanding(number <= 2)
{
    setObjectName(QStringLiteral("counterDock%1").arg(number));
    m_list->setModel(&m_model);
    setWidget(m_list);
    setResult({});
}

void CounterDock::setResult(const SearchResult &result)
{
    m_model.setResult(result);
    setWindowTitle(result.name());
    if (m_list->accessibleName() != windowTitle())
        m_list->setAccessibleName(windowTitle());
}

void CounterDock::setInUse(bool inUse)
{
    const bool wasInUse = toggleViewAction()->isVisible();
    if (wasInUse)
        m_wasClosed = m_isStanding && isHidden();
    toggleViewAction()->setVisible(inUse);
    setVisible(inUse && !m_wasClosed);
}

void CounterDock::setLarge(bool large)
{
    setFeatures(large ? NoDockWidgetFeatures
                      : DockWidgetClosable | DockWidgetMovable | DockWidgetFloatable);
    m_list->setLarge(large);
}
