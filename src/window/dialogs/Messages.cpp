#include "window/dialogs/Messages.h"

#include <QApplication>

QMessageBox *showMessage(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                         QMessageBox::StandardButtons buttons)
{
    for (QMessageBox *open : parent->findChildren<QMessageBox *>(Qt::FindDirectChildrenOnly)) {
        if (open->isVisible() && open->text() == text && buttons == QMessageBox::Ok)
            return open;
    }
    auto *box =
        new QMessageBox(icon, QApplication::applicationDisplayName(), text, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    return openDialog(box);
}

void confirm(QWidget *parent, const QString &question, const std::function<void()> &then)
{
    QMessageBox *box =
        showMessage(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, parent, [then](int answer) {
        if (answer == QMessageBox::Yes)
            then();
    });
}
