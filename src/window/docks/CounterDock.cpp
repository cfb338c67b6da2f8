#include "window/docks/CounterDock.h"

#include "window/docks/CounterList.h"

CounterDock::CounterDock(const Scoreboard &scoreboard, int seat, QWidget *parent)
    : QDockWidget(parent)
    , m_model(scoreboard, seat)
    , m_list(new CounterList(this))
{
    setObjectName(QStringLiteral("counterDock%1").arg(seat + 1));
    m_list->setModel(&m_model);
    setWidget(m_list);
    const auto retitle = [this] {
        setWindowTitle(m_model.result().name());
        if (m_list->accessibleName() != windowTitle())
            m_list->setAccessibleName(windowTitle());
    };
    connect(&m_model, &CounterModel::dataChanged, this, retitle);
    retitle();
}

void CounterDock::setLarge(bool large)
{
    setFeatures(large ? NoDockWidgetFeatures
                      : DockWidgetClosable | DockWidgetMovable | DockWidgetFloatable);
    m_list->setLarge(large);
}
