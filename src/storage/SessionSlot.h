#pragma once

#include "storage/Visit.h"

#include <QLockFile>

/// The files of one entry of the history: one for the visit, one for the maze if no code gives it,
/// and a lock while a window has it open.
class SessionSlot
{
public:
    /// A new one.
    SessionSlot();
    explicit SessionSlot(const QString &id);

    static QString folder();
    const QString &id() const { return m_id; }
    /// False while another window has it.
    bool tryLock() { return m_lock.isLocked() || m_lock.tryLock(0); }

    /// These two throw Error.
    Visit readVisit() const;
    Maze readMaze(const Progress &progress);
    /// Writes the maze only if it has changed. A kill at any moment leaves one whole entry.
    void save(const Visit &visit, const Maze &maze);
    void erase();
    /// Returns a sentence that says where the files are now.
    QString setAside();

private:
    QString pathOf(const char *suffix) const;
    QStringList mazeFiles() const;

    QString m_folder = folder();
    QString m_id;
    QLockFile m_lock;
    std::optional<Maze> m_storedMaze;
    QString m_mazeFile;
};
