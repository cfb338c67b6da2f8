#pragma once

#include <QDir>
#include <QTemporaryDir>

QByteArray contentsOf(const QString &path);
/// Returns the path.
QString writeFile(const QString &path, const QByteArray &contents);

/// A sample of what release 1.0.0 stored.
inline QString releasedFile(const QString &name)
{
    return MAZERACE_SOURCE "/tests/released/1.0.0/" + name;
}

/// While it lives, this process and its children keep settings and data in an empty folder.
class FreshHome
{
public:
    FreshHome();

    QString filePath(const QString &name) const { return m_folder.filePath(name); }
    /// The files in one of the application's data folders, but for locks.
    QStringList stored(const QString &folder) const;

private:
    QTemporaryDir m_folder;
};
