#pragma once

#include "play/Game.h"

#include <QTimer>

/// Where the player is drawn: a little behind where they are, catching up along the trail. The
/// game never waits for it.
class Glide : public QObject
{
    Q_OBJECT

public:
    explicit Glide(const Game &game, QObject *parent = nullptr);

    /// In cells.
    QPointF position() const;
    /// The wall that was bumped a moment ago.
    std::optional<Direction> bump() const
    {
        return m_bumpLeft > 0 ? std::optional(m_bump) : std::nullopt;
    }
    /// Without motion the player jumps, and a bump only lights the wall.
    bool isAnimated() const { return m_isAnimated; }
    void setAnimated(bool animated) { m_isAnimated = animated; }

signals:
    void changed();
    /// The player's own moves have shifted the position.
    void travelled();

private:
    void tick();

    const Game &m_game;
    QTimer m_timer;
    double m_shown = 0; ///< in moves along the trail
    Direction m_bump = Direction::North;
    int m_bumpLeft = 0; ///< in ticks
    bool m_isAnimated = true;
};
