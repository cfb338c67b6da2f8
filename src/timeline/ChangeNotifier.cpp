#include "timeline/ChangeNotifier.h"

ChangeNotifier::Batch::Batch(ChangeNotifier &notifier, Changes changes)
    : m_notifier(notifier)
{
    ++m_notifier.m_depth;
    m_notifier.m_pending |= changes;
}

ChangeNotifier::Batch::~Batch()
{
    while (m_notifier.m_depth == 1 && m_notifier.m_pending)
        emit m_notifier.changed(std::exchange(m_notifier.m_pending, {}));
    --m_notifier.m_depth;
}
