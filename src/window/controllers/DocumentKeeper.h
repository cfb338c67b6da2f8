#pragma once

#include "jobs/SerialWriter.h"
#include "storage/Draft.h"
#include "window/controllers/Controller.h"

#include <QUndoStack>

/// Opens and saves one document besides the maze, guards its unsaved edits, and keeps a draft of
/// them that the next launch restores after a crash.
class DocumentKeeper : public Controller
{
    Q_OBJECT

public:
    using Encoder = std::function<QByteArray(const Progress &)>;
    using Adoption = std::function<void()>;

    struct Kind
    {
        QString suffix;
        QString filter;
        QString saveQuestion;
        QString restoredNews;
        /// Returns what turns the document as it is now into bytes, on any thread.
        std::function<Encoder()> snapshot;
        /// On any thread. It throws Error, or returns what makes the bytes the open document.
        std::function<Adoption(const QByteArray &, const Progress &)> decode;
    };

    /// The document is modified while its history is not clean.
    DocumentKeeper(const WindowParts &parts, QUndoStack &history, Kind kind);
    ~DocumentKeeper() override;

    const QString &suffix() const { return m_kind.suffix; }
    const QString &path() const { return m_path; }
    bool isModified() const { return !m_history.isClean(); }
    bool isSafe() const { return !isModified() && !m_saveJob.isRunning(); }

    /// Runs `then` once unsaved edits are saved or given up, and not at all if the user backs out.
    void whenSafe(const std::function<void()> &then);
    void askToOpen();
    /// The open document stays as it is unless the file can be read.
    void open(const QString &path);
    void save(const std::function<void()> &then = {});
    void saveAs(const std::function<void()> &then = {});
    /// The document that is open from now on has no file.
    void forgetFile();
    void recover();
    /// For the end, once the user has said what is to become of the edits.
    void close();

signals:
    void opened();
    /// The path, or whether it is modified, has changed.
    void statusChanged();

private:
    void write(const QString &path, const std::function<void()> &then);
    void updateDraft();

    QUndoStack &m_history;
    Kind m_kind;
    QString m_path;
    QString m_stamp;
    qint64 m_edits = 0; ///< counts changes, to tell whether one came while saving
    std::shared_ptr<Draft> m_draft;
    QTimer m_draftTimer;
    SerialWriter m_draftWriter{this};
    Job m_openJob{this};
    Job m_saveJob{this};
};
