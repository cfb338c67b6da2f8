#include "support/Files.h"

#include <QSettings>
#include <QStandardPaths>

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString &path, const QByteArray &contents)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

FreshHome::FreshHome()
{
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(m_folder.path()));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
}

QStringList FreshHome::stored(const QString &folder) const
{
    QStringList paths;
    for (const QFileInfo &file :
         QDir(filePath("mazerace/mazerace/" + folder)).entryInfoList(QDir::Files)) {
        if (file.suffix() != "lock")
            paths.append(file.filePath());
    }
    return paths;
}
