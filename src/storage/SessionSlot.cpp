#include "storage/SessionSlot.h"

#include "core/Error.h"
#include "files/MazeFiles.h"
#include "generate/MazeCode.h"
#include "storage/StoredJson.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace {

QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

void requireFit(const std::vector<Direction> &moves, const Maze &maze)
{
    Cell cell = maze.start();
    for (const Direction move : moves) {
        if (!maze.exits(cell).contains(move))
            throw Error(Text::tr("Its moves do not fit its maze."));
        cell = maze.neighbour(cell, move);
    }
}

} // namespace

SessionSlot::SessionSlot()
    : SessionSlot(newId())
{
}

SessionSlot::SessionSlot(const QString &id)
    : m_id(id)
    , m_lock(pathOf(".lock"))
{
    // The system's own lock protects a live window, however old the file. With a stale time of 0,
    // Qt would never look at that for a lock which another computer made.
    m_lock.setStaleLockTime(1);
}

QString SessionSlot::folder()
{
    return dataFolder(QStringLiteral("sessions"));
}

Visit SessionSlot::readVisit() const
{
    const QString path = pathOf(".json");
    return Visit::fromJson(m_id, readStored(path),
                           QFileInfo(path).lastModified().toMSecsSinceEpoch());
}

Maze SessionSlot::readMaze(const Progress &progress)
{
    // This file outlives only a crash, and stops the next launch from crashing the same way.
    QFile attempt(pathOf(".opening"));
    const bool crashedBefore = attempt.exists();
    const auto forgetAttempt = qScopeGuard([&] { attempt.remove(); });
    if (crashedBefore)
        throw Error(Text::tr("Mazerace stopped the last time that it tried to open it."));
    if (attempt.open(QIODevice::WriteOnly))
        attempt.close();

    const Visit visit = readVisit();
    m_mazeFile = readStored(pathOf(".json")).value(u"mazeFile").toString();
    if (visit.code.isEmpty())
        m_storedMaze = readMazeFile(QDir(m_folder).filePath(m_mazeFile), {}, progress).maze;
    Maze maze =
        visit.code.isEmpty() ? *m_storedMaze : generate(recipeFromCode(visit.code), progress);
    requireFit(visit.game.moves, maze);
    return maze;
}

void SessionSlot::save(const Visit &visit, const Maze &maze)
{
    QJsonObject data = visit.toJson();
    if (!visit.code.isEmpty()) {
        m_storedMaze.reset();
    } else {
        if (m_storedMaze != maze || !QDir(m_folder).exists(m_mazeFile)) {
            const QString name = m_id + u'-' + newId() + QLatin1String(".maze");
            writeMazeFile(QDir(m_folder).filePath(name), maze, {});
            m_mazeFile = name;
            m_storedMaze = maze;
        }
        data.insert(u"mazeFile", m_mazeFile);
    }
    writeStored(pathOf(".json"), data);
    for (const QString &name : mazeFiles()) {
        if (!m_storedMaze || name != m_mazeFile)
            QDir(m_folder).remove(name);
    }
}

void SessionSlot::erase()
{
    QFile::remove(pathOf(".json"));
    for (const QString &name : mazeFiles())
        QDir(m_folder).remove(name);
    m_storedMaze.reset();
}

QString SessionSlot::setAside()
{
    QString whereabouts = ::setAside(pathOf(".json"));
    // The maze is what the user can open again, so it is the one to name.
    for (const QString &name : mazeFiles())
        whereabouts = ::setAside(QDir(m_folder).filePath(name));
    return whereabouts;
}

QString SessionSlot::pathOf(const char *suffix) const
{
    return QDir(m_folder).filePath(m_id + QLatin1String(suffix));
}

QStringList SessionSlot::mazeFiles() const
{
    return QDir(m_folder).entryList({m_id + QLatin1String("-*.maze")}, QDir::Files);
}
