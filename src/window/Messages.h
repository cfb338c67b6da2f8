#pragma once

#include <QMessageBox>

/// Opens a message over a window without a nested event loop. The text stays plain, whatever file
/// name or title is in it. The box deletes itself when it is closed.
QMessageBox *showMessage(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Opens a dialog in the same way.
template<typename Dialog>
Dialog *openDialog(Dialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

/// Asks for a file to write, and calls `then` with its path and the suffix of its filter, unless
/// another that the filters name was typed.
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QStringList &filters, const std::function<void(const QString &)> &then);

/// PNG, SVG and PDF.
QStringList pictureFilters();

/// Where the user last opened or saved something.
QString lastFolder();
void rememberFolderOf(const QString &path);
