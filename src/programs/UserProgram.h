#pragma once

#include "programs/ProcessRun.h"
#include "search/Program.h"

#include <QTemporaryDir>

#include <mutex>

/// The ids of the searches that a program may claim to be, with "any" first.
QStringList claimIds();
/// Null for "any". Throws Error.
const SolverInfo *claimById(const QString &id);

/// A command that the user typed or a file that they chose. Making one starts nothing.
class UserProgram final : public Program
{
public:
    static constexpr qint64 usualMilliseconds = 10'000;
    static constexpr Cell mostCells = 2048 * 2048;

    /// A command, or the name of one file: Python is run by its interpreter, and C++ is compiled.
    /// `submission` is one more argument. Throws Error if both are empty.
    UserProgram(const QString &command, const SolverInfo *claim,
                qint64 milliseconds = usualMilliseconds, const QString &submission = {});

    QString name() const override;
    QString command() const override { return m_command; }
    const SolverInfo *claim() const override { return m_claim; }
    Trace run(const Maze &maze, NeighbourOrder order, const Progress &progress) const override;

    /// Those words of the command that are files.
    QStringList files() const;

private:
    /// What to start. Throws Error with the compiler's words.
    QStringList launchWords(const Progress &progress) const;
    QString compiled(const QString &source, const Progress &progress) const;

    QString m_command;
    QStringList m_words;
    const SolverInfo *m_claim;
    qint64 m_milliseconds;

    mutable std::mutex m_buildMutex;
    mutable std::optional<QTemporaryDir> m_buildFolder;
    mutable QByteArray m_builtSource;
    mutable QString m_executable;
};
