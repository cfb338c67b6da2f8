#pragma once

#include "jobs/SerialWriter.h"
#include "window/controllers/SaveController.h"
#include "window/dialogs/ExportDialog.h"

/// Pictures, animations, printing, and exercise sheets.
class ExportController : public Controller
{
    Q_OBJECT

public:
    ExportController(const WindowParts &parts, const SaveController &saver);

    bool isWriting() const { return m_files.isWriting(); }

    /// Both work in the background, after what is waiting, and then tell of it.
    void run(const SerialWriter::Work &work, const QString &news);
    void write(const QString &path, const SerialWriter::Work &work);

private:
    /// The panes as they are now, borrowing nothing.
    Sheet viewSheet() const;
    void askForPicture(ExportDialog::Target usual);
    void askForRaceFile();
    void askForExercises();

    void copy(const ExportDialog::SheetMaker &make, SheetScale scale);
    void print(const ExportDialog::SheetMaker &make, SheetScale scale);

    const SaveController &m_saver;
    SerialWriter m_files{this};
    Job m_sheetJob{this};

    QString m_pictureTitle;
};
