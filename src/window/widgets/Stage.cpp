#include "window/widgets/Stage.h"

#include "ui_Stage.h"
#include "window/dialogs/Messages.h"
#include "window/widgets/Pane.h"

Stage::Stage(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::Stage>())
{
    m_ui->setupUi(this);

    m_ui->finishPanel->hide();
}

Stage::~Stage() = default;

void Stage::attach(WindowModels &models)
{
    m_models = &models;
    for (int lane = 0; lane < Race::mostLanes; ++lane) {
        m_panes.append(new Pane(models.scene, lane, this));
        connect(m_panes.last(), &Pane::lanesChosen, this, &Stage::lanesChosen);
    }
    connect(&models.model, &MazeModel::changed, this, &Stage::refresh);
    arrangePanes();
}

MazeView &Stage::view(int lane) const
{
    return m_panes.at(lane)->view();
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

void Stage::highlight(int lane, std::optional<QPoint> cell) const
{
    for (int index = 0; index < m_panes.size(); ++index)
        view(index).setHighlight(index == lane ? cell : std::nullopt);
}

void Stage::focusMaze() const
{
    view(0).setFocus();
}

void Stage::resizeEvent(QResizeEvent * /*event*/)
{
    arrangePanes();
}

void Stage::refresh(Changes changes)
{
    const MazeModel &model = m_models->model;
    const std::optional<FinishReport> &report = model.finishReport();
    if (changes & (Change::Lanes | Change::Edit)) {
        m_ui->lesson->hide();
        arrangePanes();
    }
    if (changes & Change::Report && report) {
        m_ui->finishPanel->setReport(*report);
        if (!report->records.problem.isEmpty())
            showMessage(this, QMessageBox::Warning, report->records.problem);
    }
    if (changes & (Change::Report | Change::Lanes))
        m_ui->finishPanel->setVisible(report
                                      && (changes & Change::Report || !model.race().isOfSolvers()));
    refreshHeadline();
}

void Stage::refreshHeadline()
{
    m_ui->headline->setText(m_models->display.headline());
}

/// Three or four lanes stand in one row or in two, whichever shows the maze larger.
int Stage::bestColumnCount() const
{
    const int lanes = int(m_models->model.race().lanes().size());
    const double line = fontMetrics().height();
    const QSizeF cells = m_models->model.maze().grid().size();
    const auto cellSize = [&](int columns, int rows) {
        return std::min(double(width()) / columns / cells.width(),
                        (double(height()) / rows - 3 * line) / cells.height());
    };
    const bool headingsFit = width() >= 22 * line * lanes;
    return lanes <= 2 || (headingsFit && cellSize(lanes, 1) >= cellSize(2, 2)) ? lanes : 2;
}

void Stage::arrangePanes()
{
    const int lanes = int(m_models->model.race().lanes().size());
    const int columns = bestColumnCount();
    if (std::exchange(m_arrangement, {lanes, columns}) == std::pair(lanes, columns))
        return;
    for (int index = 0; index < m_panes.size(); ++index) {
        m_ui->panes->removeWidget(m_panes[index]);
        if (index < lanes)
            m_ui->panes->addWidget(m_panes[index], index / columns, index % columns);
        m_panes[index]->setVisible(index < lanes);
        m_ui->panes->setColumnStretch(index, int(index < columns));
        m_ui->panes->setRowStretch(index, int(index * columns < lanes));
    }
}
