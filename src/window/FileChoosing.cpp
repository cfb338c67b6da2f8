#include "window/FileChoosing.h"

#include "core/Text.h"
#include "window/Messages.h"

#include <QFileDialog>
#include <QSettings>

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QStringList &filters, const std::function<void(const QString &)> &then)
{
    const auto suffixOf = [](const QString &filter) {
        return filter.section(QLatin1String("*."), 1).remove(u')');
    };
    auto *dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixOf(filters.first()));
    dialog->selectFile(dialog->defaultSuffix().isEmpty()
                           ? suggestion
                           : suggestion + u'.' + dialog->defaultSuffix());
    QObject::connect(
        dialog, &QFileDialog::filterSelected, dialog,
        [dialog, suffixOf](const QString &filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [then](const QString &path) {
        rememberFolderOf(path);
        then(path);
    });
    openDialog(dialog);
}

QStringList pictureFilters()
{
    return {Text::tr("PNG picture (*.png)"), Text::tr("SVG drawing (*.svg)"),
            Text::tr("PDF document (*.pdf)")};
}

QString lastFolder()
{
    return QSettings().value("files/folder", QDir::currentPath()).toString();
}

void rememberFolderOf(const QString &path)
{
    QSettings().setValue("files/folder", QFileInfo(path).absolutePath());
}
