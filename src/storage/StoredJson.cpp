#include "storage/StoredJson.h"

#include "core/Error.h"
#include "files/AtomicFile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace {

constexpr int storedVersion = 1;

QString checksumOf(const QJsonObject &data)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(data).toJson(QJsonDocument::Compact),
                                 QCryptographicHash::Sha1)
            .toHex());
}

} // namespace

QString dataFolder(const QString &name)
{
    const QString path =
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(name);
    QDir().mkpath(path);
    return path;
}

void writeStored(const QString &path, const QJsonObject &data)
{
    const QJsonObject stored{
        {"version", storedVersion}, {"data", data}, {"sha1", checksumOf(data)}};
    writeAtomically(path, [&](QIODevice &file) { file.write(QJsonDocument(stored).toJson()); });
}

QJsonObject readStored(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    const QJsonObject stored = QJsonDocument::fromJson(file.readAll()).object();
    if (stored["version"].toInt() > storedVersion)
        throw Error(Text::tr("It was written by a newer version of Mazerace."));
    QJsonObject data = stored["data"].toObject();
    if (stored["version"] != storedVersion || stored["sha1"] != checksumOf(data))
        throw Error(Text::tr("The file is damaged."));
    return data;
}

QString setAside(const QString &path)
{
    const QString aside =
        path
        + QDateTime::currentDateTime().toString(QStringLiteral("'.set-aside-'yyyyMMdd-hhmmsszzz"));
    return Text::tr("It is kept as %1.")
        .arg(QDir::toNativeSeparators(QFile::rename(path, aside) ? aside : path));
}
