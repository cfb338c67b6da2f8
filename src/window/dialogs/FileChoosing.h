#pragma once

#include <QWidget>

/// Asks for a file to write, and calls `then` with its path and the suffix of its filter, unless
/// another that the filters name was typed.
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QStringList &filters, const std::function<void(const QString &)> &then);

/// PNG, SVG and PDF.
QStringList pictureFilters();

/// Where the user last opened or saved something.
QString lastFolder();
void rememberFolderOf(const QString &path);
