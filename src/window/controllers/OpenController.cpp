#include "window/controllers/OpenController.h"

#include "files/AtomicFile.h"
#include "files/MazeFiles.h"
#include "generate/MazeCode.h"
#include "ui_MainWindow.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/ImportDialog.h"
#include "window/dialogs/Messages.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

OpenController::OpenController(const WindowParts &parts, SaveController &saver)
    : Controller(parts)
    , m_saver(saver)
{
    on(ui().open, [this] { askForFile(); });
    on(ui().paste, [this] {
        if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
            openData(*data);
    });
    onChange(Change::OtherMaze, [this] { m_job.abandon(); });
    qApp->installEventFilter(this);
}

void OpenController::openFile(const QString &path, const ReadOptions &options,
                              const std::function<void()> &then)
{
    for (DocumentKeeper *keeper : std::as_const(m_keepers)) {
        if (suffixOf(path) == keeper->suffix())
            return keeper->open(path);
    }
    read([path,
          options](const Progress &progress) { return readingsOfFile(path, options, progress); },
         QFileInfo(path).absoluteFilePath(), then);
}

void OpenController::openData(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        return openFile(url.toLocalFile());

    // A spreadsheet offers its cells both as text and as a picture, and the text is the surer.
    const QString text = data.text();
    if (looksLikeCode(text)) {
        Recipe recipe;
        if (const auto problem = failureOf([&] { recipe = recipeFromCode(text); }))
            showMessage(&window(), QMessageBox::Warning, *problem);
        else
            m_saver.whenSafe([this, recipe] { model().generate(recipe); });
    } else if (data.hasImage() && !text.trimmed().contains(u'\n')) {
        read([image = data.imageData().value<QImage>()](
                 const Progress &progress) { return readingsOf(image, {}, progress); },
             {}, {});
    } else if (text.trimmed().isEmpty()) {
        showMessage(&window(), QMessageBox::Warning,
                    tr("There is no maze code, maze text or picture to paste."));
    } else {
        read([bytes = text.toUtf8()](
                 const Progress &progress) { return readingsOf(bytes, {}, progress); },
             {}, {});
    }
}

bool OpenController::eventFilter(QObject *watched, QEvent *event)
{
    // How the Finder hands over a file.
    if (event->type() == QEvent::FileOpen) {
        openFile(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    }
    if (watched != &window()
        || (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop))
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QMimeData &data = *drop->mimeData();
    if (!data.hasUrls() && !data.hasText() && !data.hasImage())
        return false;
    // Always a copy, so that the source never deletes what it gave.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        openData(data);
    return true;
}

void OpenController::askForFile()
{
    auto *dialog = new QFileDialog(&window(), tr("Open Maze"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        rememberFolderOf(path);
        openFile(path);
    });
    openDialog(dialog);
}

void OpenController::read(const Reader &reader, const QString &path,
                          const std::function<void()> &then)
{
    const auto adopt = [this, path, stamp = stampOf(path),
                        then](const Maze &maze, const std::optional<Recipe> &recipe) {
        m_saver.whenSafe([this, path, stamp, then, maze, recipe] {
            // If it was saved over in between, what was read is older than what is open.
            if (path != model().document().path() || stampOf(path) == stamp
                || model().document().isModified())
                model().open({maze, recipe, path, false, stamp});
            if (!path.isEmpty())
                SaveController::addRecentFile(path);
            if (then)
                then();
        });
    };
    model().cancelNewMaze();
    m_job.start(tr("Opening"), Job::Size::Long, reader, [this, adopt](const Readings &readings) {
        const Reading &first = readings.ranked.first();
        if (first.assumed.isEmpty() && readings.doubt.isEmpty())
            return adopt(first.maze, recipeOf(first));
        auto *dialog = openDialog(new ImportDialog(readings, models().scene.theme(), &window()));
        connect(dialog, &QDialog::accepted, this,
                [dialog, adopt] { adopt(dialog->maze(), std::nullopt); });
    });
}
