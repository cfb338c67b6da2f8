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
