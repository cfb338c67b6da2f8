#include "formats/JsonDocument.h"

#include "core/Error.h"
#include "formats/NativeFormat.h"

#include <QBuffer>
#include <QJsonDocument>

QByteArray documentBytes(QJsonObject contents, const QString &format, int version)
{
    contents.insert(u"format", format);
    contents.insert(u"version", version);
    return QJsonDocument(contents).toJson();
}

QJsonObject readDocument(const QByteArray &bytes, const QString &format, int version)
{
    QJsonParseError problem{};
    const QJsonObject contents = QJsonDocument::fromJson(bytes, &problem).object();
    if (problem.error != QJsonParseError::NoError)
        throw Error(Text::tr("It is damaged at line %1: %2.")
                        .arg(bytes.left(problem.offset).count('\n') + 1)
                        .arg(problem.errorString()));
    if (contents["format"] != format || contents["version"].toInt() < 1)
        throw Error(Text::tr("It does not have the format “%1”.").arg(format));
    if (contents["version"].toInt() > version)
        throw Error(Text::tr("It was written by a newer version of Mazerace."));
    return contents;
}

QJsonValue fieldOf(const QJsonObject &object, const char *name, const QJsonValue &otherwise)
{
    const QJsonValue value = object[QLatin1String(name)];
    if (!value.isUndefined() && value.type() != otherwise.type())
        throw Error(Text::tr("“%1” has a value of the wrong kind.").arg(QLatin1String(name)));
    return value.isUndefined() ? otherwise : value;
}

QString embeddedMaze(const Maze &maze, const Progress &progress)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    writeNativeMaze(bytes, maze, {}, progress);
    return QString::fromLatin1(bytes.data().toBase64());
}

Maze readEmbeddedMaze(const QString &text, const Progress &progress)
{
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (!isNativeMaze(bytes))
        throw Error(Text::tr("It has no maze."));
    return readNativeMaze(bytes, progress).maze;
}
