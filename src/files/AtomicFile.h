#pragma once

#include "core/Error.h"
#include "core/Progress.h"

#include <QIODevice>
#include <QString>

/// Replaces a file with what `write` produces, or leaves it whole: nothing is touched until all is
/// on the disk. Throws Error. `progress` is asked at each write whether to go on, which stops even
/// an encoder that cannot be cancelled itself.
void writeAtomically(const QString &path, const std::function<void(QIODevice &)> &write,
                     const Progress &progress = {});

/// Throws the Error that writing would, so that long work need not be done in vain.
void requireWritable(const QString &path);

/// The bytes of a lecture or a book. Throws Error, also for a file too large to be one.
QByteArray readDocumentFile(const QString &path);

/// Whether two paths lead to one file, which need not exist yet.
bool isSameFile(const QString &one, const QString &other);

/// In lower case.
QString suffixOf(const QString &path);
/// Throws Error unless the path ends in one of `suffixes`, such as ".png .svg".
void requireSuffix(const QString &path, const QString &suffixes);

/// A text that changes when the file does.
QString stampOf(const QString &path);

Error cannotWrite(const QString &path, const QString &cause);
