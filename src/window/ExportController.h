#pragma once

#include "window/ExportDialog.h"
#include "window/SaveController.h"

/// Pictures, printing and puzzle books.
class ExportController : public Controller
{
    Q_OBJECT

public:
    ExportController(const WindowParts &parts, const SaveController &saver);

    bool isWriting() const { return m_fileJob.isRunning() || !m_waiting.isEmpty(); }

private:
    /// The panes as they are now, borrowing nothing.
    Sheet viewSheet() const;
    void askForPicture(ExportDialog::Target usual);
    void askForBook();
    void write(const QString &path, const std::function<void(const Progress &)> &work);
    void copy(const ExportDialog::SheetMaker &make, SheetScale scale);
    void print(const ExportDialog::SheetMaker &make, SheetScale scale);

    const SaveController &m_saver;
    Job m_fileJob{this};
    Job m_sheetJob{this};
    /// Files that wait for the one being written: a later export must not cancel an earlier one.
    QList<std::function<void()>> m_waiting;
};
