#pragma once

#include "core/Progress.h"

#include <QFile>
#include <QJsonObject>
#include <QStringList>

/// Whether a file name is "-", or leads to where standard output goes.
bool namesStandardOutput(const QString &path);

/// Hands standard output to `write`. Throws Error if it cannot be written.
void writeOutput(const std::function<void(QIODevice &)> &write);
void print(const QString &text);
void printJson(const QJsonObject &object);
/// The first `textColumns` are set to the left, and the rest to the right.
void printTable(const QList<QStringList> &rows, int textColumns);

/// Writes to standard error.
void note(const QStringList &sentences);

/// Shows a percentage on standard error, if that is a terminal and the work takes a while.
Progress terminalProgress(const QString &title);

/// Runs work that writes files, with such a percentage. A signal that ends the program first
/// cancels the work, so that it removes what it has half written.
void writeFiles(const std::function<void(const Progress &)> &work);
