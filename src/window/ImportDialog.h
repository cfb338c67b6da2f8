#pragma once

#include "formats/Reading.h"
#include "model/Job.h"

#include <QDialog>

struct Theme;

namespace Ui {
class ImportDialog;
}

/// Shows what was understood of a file, and lets the user overrule what was assumed.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// Reads the same source again, on any thread.
    using Reader = std::function<Reading(const ReadOptions &, const Progress &)>;

    ImportDialog(Reader reader, Reading reading, const Theme &theme, QWidget *parent = nullptr);
    ~ImportDialog() override;

    const Maze &maze() const { return m_reading.maze; }

private:
    void present(Reading reading);
    void applyEnds();
    void setProblem(const QString &problem);

    std::unique_ptr<Ui::ImportDialog> m_ui;
    Reader m_reader;
    Reading m_reading;
    Job m_job;
};
