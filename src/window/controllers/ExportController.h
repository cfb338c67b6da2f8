#pragma once

#include "jobs/SerialWriter.h"
#include "window/controllers/SaveController.h"
#include "window/dialogs/ExportDialog.h"

class BookDialog;

/// Pictures, animations, printing, exercise sheets and puzzle books.
class ExportController : public Controller
{
    Q_OBJECT

public:
    ExportController(const WindowParts &parts, const SaveController &saver);

    bool isWriting() const { return m_files.isWriting(); }

private:
    /// The panes as they are now, borrowing nothing.
    Sheet viewSheet() const;
    void askForPicture(ExportDialog::Target usual);
    void askForRaceFile();
    void askForExercises();
    void askForBook();
    void write(const QString &path, const SerialWriter::Work &work);
    void copy(const ExportDialog::SheetMaker &make, SheetScale scale);
    void print(const ExportDialog::SheetMaker &make, SheetScale scale);

    const SaveController &m_saver;
    SerialWriter m_files{this};
    Job m_sheetJob{this};
    BookDialog *m_bookDialog = nullptr; ///< kept, so that a book can be adjusted and saved again
    QString m_pictureTitle;
};
