#include "view/Glide.h"

#include "core/Geometry.h"

#include <cmath>
#include <numbers>

namespace {

constexpr int bumpTicks = 9;

} // namespace

Glide::Glide(const Game &game, QObject *parent)
    : QObject(parent)
    , m_game(game)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Glide::tick);
    connect(&game, &Game::restarted, this, [this] {
        m_shown = double(m_game.player().moves());
        emit changed();
    });
    connect(&game, &Game::moved, this, [this] {
        m_bumpLeft = 0;
        if (!m_timer.isActive())
            m_timer.start();
        tick();
    });
    connect(&game, &Game::bumped, this, [this](Direction direction) {
        m_bump = direction;
        m_bumpLeft = bumpTicks;
        m_timer.start();
    });
}

QPointF Glide::position() const
{
    const Route &trail = *m_game.player().trail();
    const double shown = std::min(m_shown, double(trail.length()));
    const Maze &maze = m_game.player().maze();
    const Geometry geometry(maze.grid());
    const auto whole = qint64(shown);
    const QPointF from = geometry.anchorOf(trail.cellAfter(maze, whole));
    const QPointF to =
        geometry.anchorOf(trail.cellAfter(maze, std::min(whole + 1, trail.length())));
    QPointF point = from + (to - from) * (shown - double(whole));
    if (m_isAnimated)
        point +=
            QPointF(stepOf(m_bump)) * 0.16 * std::sin(std::numbers::pi * m_bumpLeft / bumpTicks);
    return point;
}

void Glide::tick()
{
    // A steady pace for one cell, and quicker the further behind it is.
    const auto target = double(m_game.player().moves());
    const double before = m_shown;
    m_shown =
        m_isAnimated ? std::min(target, m_shown + std::max(0.2, (target - m_shown) / 5)) : target;
    m_bumpLeft = std::max(0, m_bumpLeft - 1);
    if (m_shown == target && m_bumpLeft == 0)
        m_timer.stop();
    if (m_shown != before)
        emit travelled();
    emit changed();
}
