#include "window/controllers/SaveController.h"

#include "files/MazeFiles.h"
#include "generate/MazeCode.h"
#include "ui_MainWindow.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"

#include <QFileInfo>
#include <QSettings>

SaveController::SaveController(const WindowParts &parts)
    : Controller(parts)
{
    on(ui().save, [this] { save({}); });
    on(ui().saveAs, [this] { saveAs({}); });
    connect(&document(), &MazeDocument::statusChanged, this, &SaveController::refreshTitle);
    onChange(Change::OtherMaze, [this] { m_isSavedMazeOpen = false; });
    onChange(Change::Modes, [this] { refreshTitle(); });
    connect(&m_job, &Job::aborted, this, [this] { m_afterSaving.clear(); });
    refreshTitle();
}

void SaveController::whenSafe(const std::function<void()> &then)
{
    if (isSaving())
        return m_afterSaving.append([this, then] { whenSafe(then); });
    if (!document().isModified())
        return then();
    QMessageBox *question = showMessage(
        &window(), QMessageBox::Question, tr("This maze has edits that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Discard) {
            emit editsGivenUp();
            then();
        } else if (answer == QMessageBox::Save) {
            save([this, then] { whenSafe(then); });
        }
    });
}

void SaveController::save(const std::function<void()> &then)
{
    // A file in another format is somebody's original, and is not overwritten unasked.
    if (!document().path().endsWith(QLatin1String(".maze"), Qt::CaseInsensitive))
        return saveAs(then);
    if (isSaving())
        return m_afterSaving.append([this, then] { save(then); });
    if (!document().wasFileChangedElsewhere())
        return saveTo(document().path(), then);
    QMessageBox *question =
        showMessage(&window(), QMessageBox::Warning,
                    tr("%1 has been changed elsewhere since it was opened here. Overwrite it?")
                        .arg(QFileInfo(document().path()).fileName()),
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::No);
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Yes)
            saveTo(document().path(), then);
        else if (answer == QMessageBox::No)
            saveAs(then);
    });
}

void SaveController::saveAs(const std::function<void()> &then)
{
    askWhereToSave(&window(), tr("Save Maze"), suggestedName(),
                   {tr("Mazerace maze (*.maze)"), tr("Post-and-wall text (*.txt)"),
                    tr("Moving AI map (*.map)"), tr("Graph for programs (*.graph)")},
                   [this, then](const QString &path) { saveTo(path, then); });
}

void SaveController::saveTo(const QString &path, const std::function<void()> &then)
{
    if (isSaving())
        return m_afterSaving.append([this, path, then] { saveTo(path, then); });
    if (then)
        m_afterSaving.append(then);
    m_isSavedMazeOpen = true;
    const MazeContents saved = document().contents();
    m_job.start(
        tr("Saving"), path.endsWith(u".maze") ? Job::Size::Quick : document().jobSize(),
        [path, saved](const Progress &) { return lossesIn(path, saved.maze); },
        [this, path, saved](const QStringList &losses) {
            // A graph is not read back, so it is no place to keep edits.
            if (losses.isEmpty())
                return write(path, saved,
                             path.endsWith(u".graph", Qt::CaseInsensitive) ? Result::Copy
                                                                           : Result::Whole);
            confirm(&window(),
                    tr("%1 Only a .maze file keeps everything. Save in this format anyway?")
                        .arg(losses.join(u' ')),
                    [this, path, saved, waiting = std::exchange(m_afterSaving, {})] {
                        m_afterSaving = waiting;
                        write(path, saved, Result::Copy);
                    });
        });
}

void SaveController::write(const QString &path, const MazeContents &saved, Result result)
{
    m_job.start(
        tr("Saving"), Job::sizeFor(saved.maze.grid().cellCount()),
        [path, saved](const Progress &progress) {
            writeMazeFile(path, saved.maze, saved.recipe ? codeOf(*saved.recipe) : QString(),
                          progress);
            return saved.maze;
        },
        [this, path, result](const Maze &maze) {
            addRecentFile(path);
            tell(tr("Saved %1").arg(QFileInfo(path).fileName()));
            if (result == Result::Whole && m_isSavedMazeOpen)
                document().markSaved(path, maze);
            for (const auto &next : std::exchange(m_afterSaving, {}))
                next();
        });
}

QString SaveController::suggestedName() const
{
    if (!document().path().isEmpty())
        return QFileInfo(document().path()).completeBaseName();
    return document().recipe() ? QStringLiteral("maze-%1").arg(document().recipe()->seed)
                               : QStringLiteral("maze");
}

QStringList SaveController::recentFiles()
{
    return QSettings().value("files/recent").toStringList();
}

void SaveController::addRecentFile(const QString &path)
{
    constexpr int kept = 10;
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    QSettings().setValue("files/recent", files.mid(0, kept));
}

void SaveController::refreshTitle()
{
    const QString name = !document().path().isEmpty()   ? QFileInfo(document().path()).fileName()
                         : !document().code().isEmpty() ? document().code()
                                                        : tr("Untitled");
    if (model().workspace() != MazeModel::Workspace::Print)
        setTitle(name, document().isModified());
}
