#pragma once

#include "search/SolverChoice.h"

#include <QDialog>

namespace Ui {
class SolverSettingsDialog;
}

/// Chooses a solver and the settings that it has, or a course's preset.
class SolverSettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SolverSettingsDialog(const SolverChoice &solver, const Grid &grid, QWidget *parent = nullptr);
    ~SolverSettingsDialog() override;

    const SolverChoice &solver() const { return m_solver; }

private:
    void readForm();
    void setSolver(const SolverChoice &solver);

    std::unique_ptr<Ui::SolverSettingsDialog> m_ui;
    QList<Preset> m_presets;
    SolverChoice m_solver;
};
