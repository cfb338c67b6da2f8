#pragma once

#include "window/controllers/Controller.h"

/// Saves the maze, keeps the title and the list of recent files, and guards unsaved edits.
class SaveController : public Controller
{
    Q_OBJECT

public:
    explicit SaveController(const WindowParts &parts);

    /// Runs `then` once unsaved edits are saved or given up, and not at all if the user backs out.
    void whenSafe(const std::function<void()> &then);
    void saveTo(const QString &path, const std::function<void()> &then = {});
    bool isSaving() const { return m_job.isRunning(); }
    /// A name for files that are made from this maze, without a suffix.
    QString suggestedName() const;

    static QStringList recentFiles();
    static void addRecentFile(const QString &path);

signals:
    /// The user has declined to save, and another maze or the end is about to come.
    void editsGivenUp();

private:
    void save(const std::function<void()> &then);
    void saveAs(const std::function<void()> &then);
    /// A copy lacks something, so the edits stay unsaved.
    enum class Result { Whole, Copy };

    void write(const QString &path, const MazeContents &saved, Result result);
    void refreshTitle();

    Job m_job{this};
    QList<std::function<void()>> m_afterSaving;
    bool m_isSavedMazeOpen = false; ///< another maze may arrive while one is being written
};
