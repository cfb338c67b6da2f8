#include "play/Steering.h"

namespace {

constexpr int holdDelay = 220;
constexpr int repeatInterval = 85;
/// How many cells before its junction a tapped turn may come.
constexpr int earlyTurnReach = 3;

} // namespace

Steering::Steering(const Game &game, std::function<void(Direction, DirectionSet)> walk,
                   QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_walk(std::move(walk))
{
    connect(&m_timer, &QTimer::timeout, this, &Steering::repeat);
    connect(&game, &Game::restarted, this, &Steering::releaseAll);
}

void Steering::press(Direction direction, Press kind)
{
    // X11 calls presses that come within a millisecond of a release repeats, so repeats count as
    // presses until our own timer has taken over.
    if (kind == Press::AutoRepeat && m_isRepeating)
        return;
    m_held.removeAll(direction);
    const bool isEarly = !m_held.isEmpty() && isOpen(m_held.first()) && !isOpen(direction);
    m_held.prepend(direction);
    m_earlyTurn = isEarly ? std::optional(direction) : std::nullopt;
    m_earlyTurnAge = 0;
    if (isEarly)
        return;
    steer(direction);
    m_timer.start(m_isRepeating ? repeatInterval : holdDelay);
}

void Steering::release(Direction direction)
{
    m_held.removeAll(direction);
    if (m_held.isEmpty())
        releaseAll();
}

void Steering::releaseAll()
{
    m_held.clear();
    m_earlyTurn.reset();
    m_isRepeating = false;
    m_timer.stop();
}

void Steering::repeat()
{
    if (m_held.isEmpty())
        return;
    m_isRepeating = true;
    m_timer.start(repeatInterval);
    if (m_earlyTurn && isOpen(*m_earlyTurn))
        return steer(*std::exchange(m_earlyTurn, std::nullopt));
    if (++m_earlyTurnAge > earlyTurnReach)
        m_earlyTurn.reset();
    DirectionSet overruled;
    for (const Direction direction : std::as_const(m_held)) {
        if (isOpen(direction) && !overruled.contains(direction))
            return steer(direction);
        overruled = overruled | opposite(direction);
    }
}

bool Steering::isOpen(Direction direction) const
{
    return !m_game.doorsFor(direction).isEmpty();
}

void Steering::steer(Direction arrow)
{
    DirectionSet held;
    for (const Direction each : std::as_const(m_held))
        held = held | each;
    m_walk(arrow, held);
}
