#include "play/Game.h"

#include "play/Doors.h"
#include "search/Solution.h"

#include <QLocale>

namespace {

/// What is left of a route from the player on, or null if they are not on it before its end.
std::shared_ptr<const Route> restFrom(const Route &route, const Player &player)
{
    Cell at = route.start();
    for (auto move = route.moves().begin(); move != route.moves().end();
         at = player.maze().neighbour(at, *move++)) {
        if (at == player.cell())
            return std::make_shared<const Route>(player.maze(), at,
                                                 std::vector(move, route.moves().end()));
    }
    return nullptr;
}

} // namespace

Game::Game(QObject *parent)
    : QObject(parent)
{
}

void Game::setMaze(const Maze &maze, const GameState &state)
{
    m_hintJob.abandon();
    m_maze = maze;
    m_player = Player(maze);
    for (auto move = state.moves.begin(); move != state.moves.end() && m_player.move(*move);
         ++move) {
    }
    if (m_fog)
        m_fog.emplace(m_maze, *m_player.trail());
    m_hint = nullptr;
    m_fork = {};
    m_clock.invalidate();
    m_banked = state.milliseconds;
    m_hints = state.hints;
    m_sawSolution = state.sawSolution;
    m_hasBegun = m_player.moves() > 0 || m_banked > 0;
    m_awaitsMove = true;
    m_isPaused = false;
    emit restarted();
    emit changed();
}

void Game::restart()
{
    // What was shown is not forgotten by starting again.
    setMaze(m_maze, {{}, 0, 0, wasHelped()});
}

DirectionSet Game::doorsFor(Direction arrow) const
{
    const bool isAcross = arrow != m_forkArrow && arrow != opposite(m_forkArrow);
    return !m_fork.isEmpty() && isAcross ? doorToward(m_maze, m_player.cell(), m_fork, arrow)
                                         : ::doorsFor(m_maze, m_player.cell(), arrow);
}

std::optional<Direction> Game::chooseDoor(Direction arrow, DirectionSet held)
{
    if (m_player.hasFinished())
        return std::nullopt;
    const DirectionSet doors = doorsFor(arrow);
    const DirectionSet across = held - arrow - opposite(arrow);
    if (doors.count() == 1 || (!doors.isEmpty() && across.count() == 1))
        return doors.count() == 1 ? doors.first()
                                  : doorToward(m_maze, m_player.cell(), doors, across.first());
    m_forkArrow = arrow;
    if (std::exchange(m_fork, doors) != doors)
        emit changed();
    if (doors.isEmpty())
        emit bumped(arrow);
    return std::nullopt;
}

void Game::walk(Direction arrow, DirectionSet held)
{
    if (const std::optional<Direction> door = chooseDoor(arrow, held))
        follow({*door});
}

void Game::run(Direction arrow)
{
    if (const std::optional<Direction> door = chooseDoor(arrow, {}))
        follow(m_player.runFrom(*door));
}

void Game::walkTo(Cell cell)
{
    const std::vector<Direction> way = m_player.wayTo(cell);
    if (way.empty() && cell != m_player.cell() && !m_player.hasFinished())
        emit refused(cell);
    follow(way);
}

void Game::follow(const std::vector<Direction> &moves)
{
    if (moves.empty() || m_player.hasFinished() || m_isPaused)
        return;
    for (auto move = moves.begin(); move != moves.end() && m_player.move(*move); ++move) {
        if (m_fog)
            m_fog->lookFrom(m_player.cell());
    }
    if (m_hint)
        m_hint = restFrom(*m_hint, m_player);
    m_fork = {};
    m_hasBegun = true;
    m_awaitsMove = false;
    updateClock();
    emit moved();
    emit changed();
    if (m_player.hasFinished())
        emit finished();
}

void Game::takeBack()
{
    if (m_isPaused || !m_player.takeBack())
        return;
    m_hint = nullptr;
    m_fork = {};
    m_awaitsMove = false;
    updateClock();
    emit moved();
    emit changed();
}

void Game::askForHint()
{
    if (m_player.hasFinished() || m_isPaused)
        return;
    Maze fromHere = m_maze;
    fromHere.setStart(m_player.cell());
    m_hintJob.start(
        tr("Looking for a hint"), Job::sizeFor(m_maze.grid().cellCount()),
        [fromHere](const Progress &progress) {
            return solve(fromHere, solverById(QStringLiteral("bfs")), {}, progress).route;
        },
        [this](const std::shared_ptr<const Route> &route) {
            if (!route) {
                emit foundNoHint();
                return;
            }
            // On a large maze the player may have walked on meanwhile.
            const std::shared_ptr<const Route> rest = restFrom(*route, m_player);
            if (!rest)
                return askForHint();
            const auto first = rest->moves().begin();
            m_hint = std::make_shared<const Route>(
                m_maze, rest->start(),
                std::vector(first, first + std::min<qint64>(hintLength, rest->length())));
            ++m_hints;
            emit changed();
        });
}

void Game::noteSolutionShown()
{
    if (!std::exchange(m_sawSolution, true))
        emit changed();
}

void Game::setFoggy(bool foggy)
{
    if (foggy)
        m_fog.emplace(m_maze, *m_player.trail());
    else
        m_fog.reset();
    emit changed();
}

void Game::setAttended(bool attended)
{
    const bool wasRunning = isClockRunning();
    m_isAttended = attended;
    updateClock();
    if (wasRunning != isClockRunning())
        emit changed();
}

void Game::setPaused(bool paused)
{
    m_isPaused = paused && !m_player.hasFinished();
    updateClock();
    emit changed();
}

void Game::updateClock()
{
    const bool shouldRun = !m_awaitsMove && m_isAttended && !m_isPaused && !m_player.hasFinished();
    if (shouldRun && !isClockRunning()) {
        m_clock.start();
    } else if (!shouldRun && isClockRunning()) {
        m_banked += m_clock.elapsed();
        m_clock.invalidate();
    }
}

QString clockText(qint64 milliseconds)
{
    const qint64 tenths = milliseconds / 100;
    return QStringLiteral("%1:%2%3%4")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QLatin1Char('0'))
        .arg(QLocale().decimalPoint())
        .arg(tenths % 10);
}
