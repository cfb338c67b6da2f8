#include "window/widgets/Stage.h"

#include "ui_Stage.h"
#include "window/dialogs/Messages.h"
#include "window/play/PlayBar.h"
#include "window/play/WinCard.h"
#include "window/widgets/Pane.h"
#include "window/widgets/ThemedIcon.h"

#include <QBuffer>
#include <QEvent>

namespace {

/// As rich text, so that it wraps like any headline.
QString trophyLine(const QList<Verdict> &verdicts, const QWidget &label)
{
    const int size = label.fontMetrics().ascent();
    QBuffer png;
    themedIcon(QStringLiteral("trophy"))
        .pixmap(QSize(size, size), label.devicePixelRatio())
        .save(&png, "PNG");
    QStringList parts;
    for (const Verdict &verdict : verdicts) {
        parts.append(
            QStringLiteral(
                "<nobr><img src='data:image/png;base64,%1' width=%2 height=%2 align=middle> "
                "<span style='font-weight:400'>%3: <b>%4</b> <font "
                "color='%5'>%6</font></span></nobr>")
                .arg(QLatin1String(png.data().toBase64()), QString::number(size),
                     prizeOf(verdict.contest), verdict.names.toHtmlEscaped(),
                     label.palette().placeholderText().color().name(), verdict.score));
    }
    return parts.join(QStringLiteral("&nbsp;").repeated(6) + u' ');
}

} // namespace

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
        connect(m_panes.last(), &Pane::programSettingsWanted, this, &Stage::programSettingsWanted);
        connect(m_panes.last(), &Pane::exampleWanted, this, &Stage::exampleWanted);
    }
    m_playBar = new PlayBar(models.scene, this);
    m_playBar->hide();
    m_ui->layout2->insertWidget(0, m_playBar);
    m_ui->layout1->addWidget(new WinCard(models.scene, this), 0, Qt::AlignVCenter);
    connect(&models.model, &MazeModel::changed, this, &Stage::refresh);
    connect(&models.display, &MazeDisplay::changed, this, [this] {
        if (m_showsSteps != m_models->display.showsSteps())
            arrangePanes();
        refreshHeadline();
    });
    m_ui->headline->installEventFilter(this);
    connect(&models.scene, &SceneContext::themeChanged, this, &Stage::refreshHeadline);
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

void Stage::setCaption(const QString &title, const QString &text)
{
    const QString heading = title.isEmpty() || text.isEmpty() ? title : title + u':';
    m_caption = (heading + u' ' + text).trimmed();
    m_ui->lesson->setText(QStringLiteral("<b>%1</b> %2")
                              .arg(heading.toHtmlEscaped(),
                                   text.toHtmlEscaped().replace(u'\n', QLatin1String("<br>"))));
    m_ui->lesson->setVisible(!m_caption.isEmpty() && m_playBar->isHidden());
}

void Stage::highlight(int lane, std::optional<Cell> cell) const
{
    for (int index = 0; index < m_panes.size(); ++index)
        view(index).setHighlight(index == lane ? cell : std::nullopt);
}

void Stage::focusMaze() const
{
    if (!isHidden())
        view(0).setFocus();
}

void Stage::resizeEvent(QResizeEvent * /*event*/)
{
    arrangePanes();
}

/// The panes begin where the caption and the headline end.
bool Stage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        arrangePanes();
    return false;
}

void Stage::refresh(Changes changes)
{
    const MazeModel &model = m_models->model;
    const std::optional<FinishReport> &report = model.finishReport();

    const bool isPlaying = model.workspace() == MazeModel::Workspace::Play;
    m_playBar->setVisible(isPlaying);
    m_ui->headline->setVisible(!isPlaying);
    m_ui->lesson->setVisible(!isPlaying && !m_caption.isEmpty());
    if (changes & (Change::Lanes | Change::Modes) || shownLanes() != m_arrangement.first)
        arrangePanes();
    if (changes & Change::Report && report) {
        m_ui->finishPanel->setReport(*report);
        if (!report->records.problem.isEmpty())
            showMessage(this, QMessageBox::Warning, report->records.problem);
    }
    if (changes & (Change::Report | Change::Lanes | Change::Modes))
        m_ui->finishPanel->setVisible(report && !isPlaying
                                      && (changes & Change::Report || !model.race().isOfSolvers()));
}

void Stage::refreshHeadline()
{
    QLabel &label = *m_ui->headline;
    const QString text = m_models->display.headline();
    const QList<Verdict> verdicts = m_models->model.isOn(MazeModel::Mode::Quiz)
                                        ? QList<Verdict>()
                                        : m_models->display.verdicts();
    if (label.accessibleName() != text)
        label.setAccessibleName(text);
    label.setTextFormat(verdicts.isEmpty() ? Qt::PlainText : Qt::RichText);
    label.setText(verdicts.isEmpty() ? text : trophyLine(verdicts, label));
}

/// A rival is shown only in Learn, and only after the finish.
int Stage::shownLanes() const
{
    const MazeModel &model = m_models->model;
    const bool showsAll =
        model.workspace() != MazeModel::Workspace::Play && !model.race().hasHiddenLane();
    return showsAll ? int(model.race().lanes().size()) : 1;
}

QSizeF Stage::mazeSizeIn(int columns) const
{
    const int rows = (shownLanes() + columns - 1) / columns;
    const int line = fontMetrics().height();
    return QSizeF(m_models->scene.geometry().frame())
        .scaled(double(width()) / columns - line, double(height() - line) / rows - 3 * line,
                Qt::KeepAspectRatio);
}

/// Three or four lanes stand in one row or in two, whichever shows the maze larger.
int Stage::bestColumnCount() const
{
    const int lanes = shownLanes();
    const bool headingsFit = width() >= 27 * fontMetrics().height() * lanes;
    return lanes <= 2 || (headingsFit && mazeSizeIn(lanes).width() >= mazeSizeIn(2).width()) ? lanes
                                                                                             : 2;
}

void Stage::arrangePanes()
{
    const Race &race = m_models->model.race();
    const int lanes = shownLanes();
    const int columns = bestColumnCount();
    // The scores get only room that the maze has no use for.
    const int rows = (lanes + columns - 1) / columns;
    const int line = fontMetrics().height();
    const QSizeF spare =
        QSizeF(double(width()) / columns - 2 * line, double(height()) / rows - 5 * line)
        - mazeSizeIn(columns);
    const QSizeF body(double(width()) / columns - 2 * line,
                      double(height() - m_ui->headline->geometry().bottom()) / rows
                          - (race.hasProgram() ? 5.5 : 3) * line);
    m_showsSteps = m_models->display.showsSteps();
    m_models->scene.camera().setNameRoom(
        m_showsSteps && m_models->model.maze().grid().isManhattan() ? line : 0);
    for (Pane *pane : std::as_const(m_panes))
        pane->arrangeBody(body, race.solvers().size() > 1 ? spare.toSize() : QSize());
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
