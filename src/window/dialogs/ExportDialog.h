#pragma once

#include "files/SheetFiles.h"
#include "jobs/Job.h"

#include <QDialog>

namespace Ui {
class ExportDialog;
}

/// Chooses what one picture shows and how large, for a file, the clipboard or the printer.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Target { File, Clipboard, Printer };
    /// Makes the sheet on any thread, from values.
    using SheetMaker = std::function<Sheet(const Progress &)>;

    /// `view` is the window's panes as they are now.
    ExportDialog(Maze maze, Sheet view, bool prefersView, Target usual, QWidget *parent = nullptr);
    ~ExportDialog() override;

    Target target() const { return m_target; }
    SheetMaker sheetMaker() const;
    SheetScale scale() const;
    QString title() const;
    void setTitle(const QString &title);

signals:
    void solutionShown();

private:
    void refresh();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    Maze m_maze;
    Sheet m_view;
    Target m_target;
    QPushButton *m_printButton = nullptr;
    Job m_previewJob;
};
