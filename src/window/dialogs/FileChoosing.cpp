#include "window/dialogs/FileChoosing.h"

#include "core/Text.h"
#include "window/dialogs/Messages.h"

#include <QFileDialog>
#include <QSettings>

namespace {

/// With its dot. Empty for a filter of all files.
QString suffixOfFilter(const QString &filter)
{
    return filter.section(u'*', 1).remove(u')');
}

QString withSuffix(QString path, const QStringList &filters, const QString &chosenFilter)
{
    for (const QString &filter : filters) {
        if (path.endsWith(suffixOfFilter(filter), Qt::CaseInsensitive))
            return path;
    }
    if (path.endsWith(u'.'))
        path.chop(1);
    return path + suffixOfFilter(filters.contains(chosenFilter) ? chosenFilter : filters.first());
}

} // namespace

// GTK's dialog does not change a suffix with the filter, does not reliably tell when the filter
// changes, and asks about overwriting before Qt adds a default suffix. So no dialog is given a
// suffix: it is added afterwards, and that name is asked about here.
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion,
                    const QStringList &filters, const std::function<void(const QString &)> &then)
{
    auto *dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &typed) {
        rememberFolderOf(typed);
        const QString path = withSuffix(typed, filters, dialog->selectedNameFilter());
        if (path == typed || !QFileInfo::exists(path))
            return then(path);
        QMessageBox *question =
            showMessage(parent, QMessageBox::Warning,
                        Text::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                        QMessageBox::Yes | QMessageBox::No);
        question->setDefaultButton(QMessageBox::No);
        QObject::connect(question, &QDialog::finished, parent, [=](int answer) {
            if (answer == QMessageBox::Yes)
                then(path);
            else
                askWhereToSave(parent, title, QFileInfo(typed).fileName(), filters, then);
        });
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
