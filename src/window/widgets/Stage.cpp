#include "window/widgets/Stage.h"

#include "ui_Stage.h"
#include "window/dialogs/Messages.h"

Stage::Stage(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::Stage>())
{
    m_ui->setupUi(this);
    m_ui->secondPane->hide();
    m_ui->finishPanel->hide();
}

Stage::~Stage() = default;

void Stage::attach(WindowModels &models)
{
    m_models = &models;
    for (int index = 0; Pane * pane : {m_ui->firstPane, m_ui->secondPane}) {
        pane->attach(models.scene, index);
        connect(pane, &Pane::solverChosen, this,
                [this, index](const SolverInfo *solver) { emit solverChosen(index, solver); });
        ++index;
    }
    connect(&models.model, &MazeModel::activityChanged, this, [this] {
        m_ui->secondPane->setVisible(m_models->model.paneCount() == 2);
        m_ui->finishPanel->setVisible(m_models->finishReporter.report()
                                      && m_models->model.activity()
                                             != MazeModel::Activity::Searching);
        m_ui->lesson->hide();
    });
    connect(&models.model.document(), &MazeDocument::edited, m_ui->lesson, &QWidget::hide);
    connect(&models.finishReporter, &FinishReporter::changed, this, [this] {
        const std::optional<FinishReport> &report = m_models->finishReporter.report();
        m_models->display.setBestRoute(report ? report->shortest : nullptr);
        m_ui->finishPanel->setVisible(report.has_value());
        if (report)
            m_ui->finishPanel->setReport(*report);
        if (report && !report->records.problem.isEmpty())
            showMessage(this, QMessageBox::Warning, report->records.problem);
    });
    connect(&models.display, &MazeDisplay::changed, this, &Stage::refreshHeadline);
    connect(&models.scene, &SceneContext::modeChanged, this, &Stage::refreshHeadline);
}

MazeView &Stage::view(int pane) const
{
    return (pane == 0 ? m_ui->firstPane : m_ui->secondPane)->view();
}

FinishPanel &Stage::finishPanel() const
{
    return *m_ui->finishPanel;
}

void Stage::showLesson(const QString &text)
{
    m_ui->lesson->setText(text);
    m_ui->lesson->show();
}

void Stage::focusMaze() const
{
    view(0).setFocus();
}

void Stage::refreshHeadline()
{
    const bool explainsEditing =
        &m_models->scene.mode() == &m_models->editMode && m_models->model.solvers().isEmpty();
    m_ui->headline->setText(explainsEditing
                                ? tr("Click or drag to add and remove. By keyboard: arrows move, "
                                     "Enter applies the tool, Shift with an arrow changes a wall.")
                                : m_models->display.headline());
}
