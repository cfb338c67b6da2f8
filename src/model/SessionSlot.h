#pragma once

#include "model/Game.h"
#include "model/MazeDocument.h"

#include <QLockFile>

/// What a window had open.
struct SavedSession
{
    MazeContents contents;
    GameState game;
};

/// One window's place in the store: a file for the game, one for the maze if no code gives it, and
/// a lock that shows the window to be alive.
class SessionSlot
{
public:
    SessionSlot();
    explicit SessionSlot(const QString &id);

    /// The slots of windows that are gone, locked for the caller: the latest first.
    static QList<std::shared_ptr<SessionSlot>> orphans();

    /// False, too, where the slot cannot be read.
    bool holdsUnsavedEdits() const;
    /// Throws Error.
    SavedSession load(const Progress &progress);
    /// Writes the maze only if it has changed. A kill at any moment leaves one whole session.
    void save(const SavedSession &session);
    void erase();
    /// Returns a sentence that says where the files are now.
    QString setAside();

private:
    QString pathOf(const QString &suffix) const;
    QStringList mazeFiles() const;

    QString m_folder;
    QString m_id;
    QLockFile m_lock;
    std::optional<Maze> m_storedMaze;
    QString m_mazeFile;
};
