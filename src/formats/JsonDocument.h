#pragma once

#include "core/Maze.h"
#include "core/Progress.h"

#include <QJsonObject>

// What the documents that users keep, lectures and books, have in common. Each throws Error.

/// Adds the name and the version of a format.
QByteArray documentBytes(QJsonObject contents, const QString &format, int version);
/// Refuses what is not JSON, another format, and a later version.
QJsonObject readDocument(const QByteArray &bytes, const QString &format, int version);

/// A value that is missing counts as `otherwise`, and one of another type is refused.
QJsonValue fieldOf(const QJsonObject &object, const char *name, const QJsonValue &otherwise);

/// A maze as the Base64 text of its .maze file.
QString embeddedMaze(const Maze &maze, const Progress &progress);
Maze readEmbeddedMaze(const QString &text, const Progress &progress);
