#include "window/controllers/DocumentKeeper.h"

#include "files/AtomicFile.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"

#include <QDir>
#include <QFileDialog>

DocumentKeeper::DocumentKeeper(const WindowParts &parts, QUndoStack &history, Kind kind)
    : Controller(parts)
    , m_history(history)
    , m_kind(std::move(kind))
{
    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(300);
    connect(&m_draftTimer, &QTimer::timeout, this, &DocumentKeeper::updateDraft);
    const auto noteChange = [this] {
        ++m_edits;
        if (!m_draftTimer.isActive())
            m_draftTimer.start();
        emit statusChanged();
    };
    connect(&history, &QUndoStack::indexChanged, this, noteChange);
    connect(&history, &QUndoStack::cleanChanged, this, noteChange);
}

DocumentKeeper::~DocumentKeeper()
{
    if (m_draftTimer.isActive())
        updateDraft();
    m_draftWriter.flush();
}

void DocumentKeeper::whenSafe(const std::function<void()> &then)
{
    if (m_saveJob.isRunning()) {
        connect(
            &m_saveJob, &Job::runningChanged, this, [this, then] { whenSafe(then); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    finishTyping();
    if (!isModified())
        return then();
    QMessageBox *question =
        showMessage(&window(), QMessageBox::Question, m_kind.saveQuestion,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Discard)
            then();
        else if (answer == QMessageBox::Save)
            save(then);
    });
}

void DocumentKeeper::askToOpen()
{
    auto *dialog = new QFileDialog(&window(), tr("Open"), lastFolder(), m_kind.filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        rememberFolderOf(path);
        open(path);
    });
    openDialog(dialog);
}

void DocumentKeeper::open(const QString &path)
{
    m_openJob.start(
        tr("Opening"), Job::Size::Long,
        [path, decode = m_kind.decode](const Progress &progress) {
            Adoption adopt;
            if (const auto problem =
                    failureOf([&] { adopt = decode(readDocumentFile(path), progress); }))
                throw Error(
                    tr("%1 cannot be opened. %2").arg(QDir::toNativeSeparators(path), *problem));
            return adopt;
        },
        [this, whole = QFileInfo(path).absoluteFilePath(),
         stamp = stampOf(path)](const Adoption &adopt) {
            whenSafe([this, whole, stamp, adopt] {
                // It was saved over in between, so what was read is older than what is open.
                if (whole == m_path && stampOf(whole) != stamp && stampOf(whole) == m_stamp) {
                    emit opened();
                    return;
                }
                m_path = whole;
                m_stamp = stamp;
                adopt();
                emit statusChanged();
                emit opened();
            });
        });
}

void DocumentKeeper::save(const std::function<void()> &then)
{
    if (m_path.isEmpty())
        return saveAs(then);
    if (!QFileInfo::exists(m_path) || stampOf(m_path) == m_stamp || m_saveJob.isRunning())
        return write(m_path, then);
    confirm(&window(),
            tr("%1 has been changed elsewhere since it was opened here. Overwrite it?")
                .arg(QFileInfo(m_path).fileName()),
            [this, then] { write(m_path, then); });
}

void DocumentKeeper::saveAs(const std::function<void()> &then)
{
    askWhereToSave(&window(), tr("Save"),
                   m_path.isEmpty() ? m_kind.suffix : QFileInfo(m_path).completeBaseName(),
                   {m_kind.filter}, [this, then](const QString &path) { write(path, then); });
}

void DocumentKeeper::write(const QString &path, const std::function<void()> &then)
{
    // Two writers of one file must not overtake each other.
    m_saveJob.wait();
    m_saveJob.start(
        tr("Saving"), Job::Size::Long,
        [path, encode = m_kind.snapshot()](const Progress &progress) {
            const QByteArray bytes = encode(progress);
            writeAtomically(path, [&](QIODevice &file) { file.write(bytes); });
            return stampOf(path);
        },
        [this, path, then, edits = m_edits](const QString &stamp) {
            m_path = path;
            m_stamp = stamp;
            edits == m_edits ? m_history.setClean() : m_history.resetClean();
            tell(tr("Saved %1").arg(QFileInfo(path).fileName()));
            emit statusChanged();
            if (then)
                whenSafe(then);
        });
}

void DocumentKeeper::forgetFile()
{
    m_path.clear();
    emit statusChanged();
}

void DocumentKeeper::recover()
{
    const std::shared_ptr<Draft> draft = Draft::claimOrphan(m_kind.suffix);
    if (!draft)
        return;
    // Before the user can begin another document, and before a file that was asked for replaces it.
    const std::optional<QString> problem = failureOf([&] {
        const Draft::Contents contents = draft->read();
        m_kind.decode(contents.bytes, {})();
        m_path = contents.path;
        m_stamp = contents.stamp;
        m_draft = draft;
        m_history.resetClean();
        tell(m_kind.restoredNews);
        emit opened();
    });
    if (problem)
        showMessage(&window(), QMessageBox::Warning,
                    tr("Unsaved work cannot be restored. %1 %2").arg(*problem, draft->setAside()));
}

void DocumentKeeper::close()
{
    m_history.setClean();
    updateDraft();
}

void DocumentKeeper::updateDraft()
{
    m_draftTimer.stop();
    if (!isModified()) {
        if (m_draft)
            m_draftWriter.write(
                [draft = std::exchange(m_draft, nullptr)](const Progress &) { draft->erase(); });
        return;
    }
    if (!m_draft)
        m_draft = std::make_shared<Draft>(m_kind.suffix);
    m_draftWriter.write([draft = m_draft, encode = m_kind.snapshot(), path = m_path,
                         stamp = m_stamp](const Progress &progress) {
        draft->write({encode(progress), path, stamp});
    });
}
