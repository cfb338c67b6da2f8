#include "window/dialogs/ExerciseDialog.h"

#include "search/Solution.h"
#include "ui_ExerciseDialog.h"
#include "window/dialogs/Messages.h"
#include "window/dialogs/SolverSettingsDialog.h"

ExerciseDialog::ExerciseDialog(const SolverChoice &solver, const Grid &grid, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ExerciseDialog>())
    , m_shape(grid.hasTunnels() ? Shape::Square : grid.shape())
{
    m_ui->setupUi(this);
    m_ui->rows->setRowVisible(m_ui->mazeHeight, m_shape != Shape::Circle);
    m_ui->note->setMinimumSize(22 * fontMetrics().height(), 3 * fontMetrics().lineSpacing());
    connect(m_ui->solver, &QPushButton::clicked, this, [this, grid] {
        auto *dialog = openDialog(new SolverSettingsDialog(m_solver, grid, this));
        connect(dialog, &QDialog::accepted, this, [this, dialog] { setSolver(dialog->solver()); });
    });
    connect(&m_job, &Job::failed, m_ui->note, &QLabel::setText);
    setSolver(solver);
    for (QSpinBox *box : findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &ExerciseDialog::check);
}

ExerciseDialog::~ExerciseDialog() = default;

Exercises ExerciseDialog::exercises() const
{
    Recipe recipe{{m_ui->mazeWidth->value(),
                   (m_shape == Shape::Circle ? m_ui->mazeWidth : m_ui->mazeHeight)->value()},
                  &allGenerators().front(),
                  m_seed,
                  m_ui->loops->value(),
                  m_ui->terrain->value()};
    recipe.shape = m_shape;
    return {recipe, m_solver, m_ui->count->value(), m_ui->title->text(), m_ui->paper->paper()};
}

void ExerciseDialog::setSolver(const SolverChoice &solver)
{
    const Recipe usual = Exercises::usualRecipeFor(*solver.info, m_shape);
    m_solver = solver;
    m_ui->solver->setText(solver.name() + QChar(u'…'));
    m_ui->mazeWidth->setValue(usual.size.width());
    m_ui->mazeHeight->setValue(usual.size.height());
    m_ui->loops->setValue(usual.loops);
    m_ui->terrain->setValue(usual.terrain);
    check();
}

void ExerciseDialog::check()
{
    m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(false);
    m_job.start(
        {}, Job::Size::Long,
        [wanted = exercises()](const Progress &progress) {
            return solve(generate(wanted.choose(progress).first()), wanted.solver).steps;
        },
        [this](Steps steps) {
            m_ui->note->setText(tr("A sheet takes about %Ln step(s).", nullptr, int(steps)));
            m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(true);
        });
}
