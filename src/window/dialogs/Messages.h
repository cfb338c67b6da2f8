#pragma once

#include <QMessageBox>

/// Opens a message over a window without a nested event loop. The text stays plain, whatever file
/// name or title is in it. The box deletes itself when it is closed. A notice that is already
/// open is not opened again.
QMessageBox *showMessage(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Asks a question whose default answer is No, and calls `then` on Yes.
void confirm(QWidget *parent, const QString &question, const std::function<void()> &then);

/// Opens a dialog in the same way.
template<typename Dialog>
Dialog *openDialog(Dialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}
