#pragma once

#include "play/Game.h"

#include <QTimer>

/// Turns direction keys going down and up into moves. Each press moves at once. A key that is held
/// keeps moving, and a turn that is pressed early is taken at the junction.
class Steering : public QObject
{
    Q_OBJECT

public:
    enum class Press { Fresh, AutoRepeat };

    /// `walk` makes a move in the game, given an arrow and all that are held.
    Steering(const Game &game, std::function<void(Direction, DirectionSet)> walk,
             QObject *parent = nullptr);

    void press(Direction direction, Press kind = Press::Fresh);
    void release(Direction direction);
    void releaseAll();
    /// One move for the keys that are held. A timer calls it.
    void repeat();

private:
    bool isOpen(Direction direction) const;
    void steer(Direction arrow);

    const Game &m_game;
    std::function<void(Direction, DirectionSet)> m_walk;
    QTimer m_timer;
    QList<Direction> m_held; ///< the latest first
    std::optional<Direction> m_earlyTurn;
    int m_earlyTurnAge = 0;
    bool m_isRepeating = false;
};
