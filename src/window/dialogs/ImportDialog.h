#pragma once

#include "formats/Reading.h"

#include <QDialog>

struct Theme;

namespace Ui {
class ImportDialog;
}

/// Shows what a file may mean as pictures to choose from, and lets the user move the ends.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(const Readings &readings, const Theme &theme, QWidget *parent = nullptr);
    ~ImportDialog() override;

    const Maze &maze() const { return m_maze; }

private:
    void present(const Reading &reading);
    void applyEnds();
    void setProblem(const QString &problem);

    std::unique_ptr<Ui::ImportDialog> m_ui;
    Maze m_maze;
};
