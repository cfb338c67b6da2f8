#include "model/SessionSlot.h"

#include "core/Error.h"
#include "export/MazeFiles.h"
#include "generate/MazeCode.h"
#include "model/StoredJson.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace {

QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

GameState gameFrom(const QJsonObject &data, const Maze &maze)
{
    GameState game{
        {}, data["milliseconds"].toInteger(), data["hints"].toInt(), data["sawSolution"].toBool()};
    Cell cell = maze.start();
    for (const char letter : data["moves"].toString().toLatin1()) {
        const std::optional<Direction> move = directionFromLetter(letter);
        if (!move || !maze.exits(cell).contains(*move))
            throw Error(Text::tr("Its moves do not fit its maze."));
        cell = maze.grid().neighbour(cell, *move);
        game.moves.push_back(*move);
    }
    return game;
}

} // namespace

SessionSlot::SessionSlot()
    : SessionSlot(newId())
{
}

SessionSlot::SessionSlot(const QString &id)
    : m_folder(dataFolder(QStringLiteral("sessions")))
    , m_id(id)
    , m_lock(pathOf(QStringLiteral(".lock")))
{
    // A lock is stale when its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

QList<std::shared_ptr<SessionSlot>> SessionSlot::orphans()
{
    QList<std::shared_ptr<SessionSlot>> found;
    const QFileInfoList files =
        QDir(dataFolder(QStringLiteral("sessions")))
            .entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time);
    for (const QFileInfo &file : files) {
        auto slot = std::make_shared<SessionSlot>(file.completeBaseName());
        if (slot->m_lock.tryLock(0))
            found.append(std::move(slot));
    }
    return found;
}

bool SessionSlot::holdsUnsavedEdits() const
{
    bool isUnsaved = false;
    failureOf([&] {
        isUnsaved = readStored(pathOf(QStringLiteral(".json"))).value(u"unsaved").toBool();
    });
    return isUnsaved;
}

SavedSession SessionSlot::load(const Progress &progress)
{
    // This file outlives only a crash, and stops the next launch from crashing the same way.
    QFile attempt(pathOf(QStringLiteral(".opening")));
    const bool crashedBefore = attempt.exists();
    const auto forgetAttempt = qScopeGuard([&] { attempt.remove(); });
    if (crashedBefore)
        throw Error(Text::tr("Mazerace stopped the last time that it tried to open it."));
    if (attempt.open(QIODevice::WriteOnly))
        attempt.close();

    const QJsonObject data = readStored(pathOf(QStringLiteral(".json")));
    MazeContents contents{{},
                          std::nullopt,
                          data["path"].toString(),
                          data["unsaved"].toBool(),
                          data["fileStamp"].toString()};
    if (data.contains(u"code")) {
        contents.recipe = recipeFromCode(data["code"].toString());
        contents.maze = generate(*contents.recipe, progress);
    } else {
        m_mazeFile = data["mazeFile"].toString();
        m_storedMaze = contents.maze =
            readMazeFile(QDir(m_folder).filePath(m_mazeFile), {}, progress).maze;
    }
    return {contents, gameFrom(data, contents.maze)};
}

void SessionSlot::save(const SavedSession &session)
{
    const MazeContents &contents = session.contents;
    if (!m_lock.isLocked())
        m_lock.tryLock(0);
    QJsonObject data{{"path", contents.path},
                     {"fileStamp", contents.fileStamp},
                     {"unsaved", contents.isUnsaved},
                     {"moves", QString::fromStdString(Route({}, session.game.moves).letters())},
                     {"milliseconds", session.game.milliseconds},
                     {"hints", session.game.hints},
                     {"sawSolution", session.game.sawSolution}};
    if (contents.recipe) {
        data.insert(u"code", codeOf(*contents.recipe));
        m_storedMaze.reset();
    } else {
        if (m_storedMaze != contents.maze) {
            const QString name = m_id + u'-' + newId() + QLatin1String(".maze");
            writeMazeFile(QDir(m_folder).filePath(name), contents.maze, {});
            m_mazeFile = name;
            m_storedMaze = contents.maze;
        }
        data.insert(u"mazeFile", m_mazeFile);
    }
    writeStored(pathOf(QStringLiteral(".json")), data);
    for (const QString &name : mazeFiles()) {
        if (!m_storedMaze || name != m_mazeFile)
            QDir(m_folder).remove(name);
    }
}

void SessionSlot::erase()
{
    QFile::remove(pathOf(QStringLiteral(".json")));
    for (const QString &name : mazeFiles())
        QDir(m_folder).remove(name);
    m_storedMaze.reset();
}

QString SessionSlot::setAside()
{
    QString whereabouts = ::setAside(pathOf(QStringLiteral(".json")));
    // The maze is what the user can open again, so it is the one to name.
    for (const QString &name : mazeFiles())
        whereabouts = ::setAside(QDir(m_folder).filePath(name));
    return whereabouts;
}

QString SessionSlot::pathOf(const QString &suffix) const
{
    return QDir(m_folder).filePath(m_id + suffix);
}

QStringList SessionSlot::mazeFiles() const
{
    return QDir(m_folder).entryList({m_id + QLatin1String("-*.maze")}, QDir::Files);
}
