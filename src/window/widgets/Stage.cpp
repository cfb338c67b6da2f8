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

void Stage::attach(Workbench &bench)
{
    m_bench = &bench;
    for (int index = 0; Pane * pane : {m_ui->firstPane, m_ui->secondPane}) {
        pane->attach(bench.scene, index);
        connect(pane, &Pane::solverChosen, this,
                [this, index](const SolverInfo *solver) { emit solverChosen(index, solver); });
        ++index;
    }
    connect(&bench.model, &MazeModel::activityChanged, this, [this] {
        m_ui->secondPane->setVisible(m_bench->model.paneCount() == 2);
        m_ui->finishPanel->setVisible(m_bench->referee.report()
                                      && m_bench->model.activity()
                                             != MazeModel::Activity::Searching);
        m_ui->lesson->hide();
    });
    connect(&bench.model.document(), &MazeDocument::edited, m_ui->lesson, &QWidget::hide);
    connect(&bench.referee, &Referee::changed, this, [this] {
        const std::optional<FinishReport> &report = m_bench->referee.report();
        m_bench->display.setBestRoute(report ? report->shortest : nullptr);
        m_ui->finishPanel->setVisible(report.has_value());
        if (report)
            m_ui->finishPanel->setReport(*report);
        if (report && !report->records.problem.isEmpty())
            showMessage(this, QMessageBox::Warning, report->records.problem);
    });
    connect(&bench.display, &MazeDisplay::changed, this, &Stage::refreshHeadline);
    connect(&bench.scene, &SceneContext::modeChanged, this, &Stage::refreshHeadline);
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
        &m_bench->scene.mode() == &m_bench->editMode && m_bench->model.solvers().isEmpty();
    m_ui->headline->setText(explainsEditing
                                ? tr("Click or drag to add and remove. By keyboard: arrows move, "
                                     "Enter applies the tool, Shift with an arrow changes a wall.")
                                : m_bench->display.headline());
}
