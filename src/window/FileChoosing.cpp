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
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &path) {
        rememberFolderOf(path);
        const bool hasSuffix =
            std::any_of(filters.begin(), filters.end(), [&](const QString &filter) {
                return suffixOf(filter).isEmpty()
                       || path.endsWith(u'.' + suffixOf(filter), Qt::CaseInsensitive);
            });
        // Qt adds none to a name with a dot in it, and so has not asked about overwriting either.
        const QString whole = hasSuffix ? path : path + u'.' + dialog->defaultSuffix();
        if (!hasSuffix && QFileInfo::exists(whole))
            askWhereToSave(parent, title, QFileInfo(path).fileName(), filters, then);
        else
            then(whole);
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
