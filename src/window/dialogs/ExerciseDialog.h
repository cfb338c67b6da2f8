#pragma once

#include "jobs/Job.h"
#include "teaching/Exercises.h"

#include <QDialog>

namespace Ui {
class ExerciseDialog;
}

/// Sets up exercise sheets on the shape of a grid, and says how long they will be.
class ExerciseDialog : public QDialog
{
    Q_OBJECT

public:
    ExerciseDialog(const SolverChoice &solver, const Grid &grid, QWidget *parent = nullptr);
    ~ExerciseDialog() override;

    Exercises exercises() const;

private:
    void setSolver(const SolverChoice &solver);
    void check();

    std::unique_ptr<Ui::ExerciseDialog> m_ui;
    SolverChoice m_solver;
    Shape m_shape;
    quint64 m_seed = randomSeed();
    Job m_job;
};
