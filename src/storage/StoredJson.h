#pragma once

#include <QJsonObject>
#include <QString>

// Saved games and records: JSON with a version and a checksum. See docs/formats.md.

/// A folder for this user's data, made if need be.
QString dataFolder(const QString &name);

/// Throws Error.
void writeStored(const QString &path, const QJsonObject &data);
/// Throws Error if the file is damaged or from a newer version.
QJsonObject readStored(const QString &path);
/// Renames a file that cannot be used so that it is neither read nor overwritten, and returns a
/// sentence that says where it is.
QString setAside(const QString &path);
