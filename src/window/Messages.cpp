#include "window/Messages.h"

#include <QApplication>

QMessageBox *showMessage(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                         QMessageBox::StandardButtons buttons)
{
    auto *box =
        new QMessageBox(icon, QApplication::applicationDisplayName(), text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    return openDialog(box);
}
