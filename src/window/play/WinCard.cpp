#include "window/play/WinCard.h"

#include "core/Text.h"
#include "play/Challenges.h"
#include "play/Levels.h"
#include "render/Markers.h"
#include "ui_WinCard.h"
#include "window/widgets/Sizing.h"

#include <QClipboard>
#include <QPainter>

WinCard::WinCard(const SceneContext &scene, QWidget *parent)
    : Card(parent)
    , m_ui(std::make_unique<Ui::WinCard>())
    , m_scene(scene)
{
    m_ui->setupUi(this);
    const int line = fontMetrics().height();
    setFixedWidth(16 * line);
    m_ui->stars->setFixedHeight(5 * line);
    QFont face = enlarged(font(), 1.5);
    face.setBold(true);
    m_ui->title->setFont(face);
    m_ui->next->setMinimumHeight(line * 9 / 4);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::TabFocus);
    m_fanfare.setDuration(1300);
    m_fanfare.setStartValue(0.0);
    m_fanfare.setEndValue(1.0);
    connect(&m_fanfare, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(m_ui->next, &QPushButton::clicked, this, &WinCard::nextWanted);
    connect(m_ui->again, &QPushButton::clicked, this, &WinCard::againWanted);
    connect(m_ui->watch, &QPushButton::clicked, this, &WinCard::rivalWanted);
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(resultText());
        m_ui->copy->setText(tr("Copied"));
    });
    connect(&scene.model(), &MazeModel::changed, this, &WinCard::refresh);
    hide();
}

WinCard::~WinCard() = default;

void WinCard::refresh(Changes changes)
{
    const MazeModel &model = m_scene.model();
    const bool isWanted = model.finishReport() && model.workspace() == MazeModel::Workspace::Play;
    if (isWanted && changes & (Change::Report | Change::Modes))
        setReport(*model.finishReport());
    if (isWanted && changes & Change::Report && m_scene.glide().isAnimated())
        m_fanfare.start();
    setVisible(isWanted);
}

void WinCard::setReport(const FinishReport &report)
{
    const Race &race = m_scene.model().race();
    m_stars = report.stars;
    m_ui->stars->setAccessibleName(tr("%Ln star(s)", nullptr, m_stars));
    m_ui->title->setText(
        race.rival()
            ? m_scene.display().headline()
            : QStringList{tr("You made it!"), tr("Well done!"), tr("Perfect!")}.at(m_stars - 1));
    m_ui->time->setText(clockText(report.milliseconds));
    m_ui->moves->setText(Text::number(report.moves));
    m_ui->shortest->setText(Text::number(report.shortest->length()));
    m_ui->best->setText(clockText(report.records.now.milliseconds));

    QStringList notes;
    if (report.records.before && report.milliseconds < report.records.before->milliseconds)
        notes.append(tr("A new personal best!"));
    if (report.day && report.streak > 0)
        notes.append(tr("Your streak: %Ln day(s).", nullptr, report.streak));
    if (m_stars < 3)
        notes.append(report.wasHelped ? tr("The third star is for a walk without help.")
                                      : tr("Fewer moves earn more stars."));
    m_ui->note->setText(notes.join(u' '));
    m_ui->note->setVisible(!notes.isEmpty());
    const bool hasNextLevel = report.level && *report.level + 1 < std::ssize(allLevels());
    m_ui->next->setText(hasNextLevel ? tr("Next Level (Enter)") : tr("Next Maze (Enter)"));
    QPalette colours = palette();
    colours.setColor(QPalette::Button, m_scene.theme().accent);
    colours.setColor(QPalette::ButtonText, Qt::white);
    m_ui->next->setPalette(colours);
    m_ui->copy->setText(tr("Copy Result"));
    m_ui->copy->setVisible(report.day.has_value());
    m_ui->watch->setVisible(race.rival() != nullptr);
}

QString WinCard::resultText() const
{
    const MazeModel &model = m_scene.model();
    const FinishReport &report = *model.finishReport();
    QStringList parts{
        QLatin1String("Mazerace"), gameNameOf(model.maze().grid(), model.document().recipe()),
        QString(m_stars, u'★') + QString(3 - m_stars, u'☆'), clockText(report.milliseconds),
        tr("%Ln move(s)", nullptr, int(report.moves))};
    if (report.streak > 0)
        parts.append(tr("Your streak: %Ln day(s).", nullptr, report.streak));
    return parts.join(QStringLiteral(" · "));
}

void WinCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    const Theme &theme = m_scene.theme();
    const QRectF row = m_ui->stars->geometry();
    const double time =
        m_fanfare.state() == QAbstractAnimation::Running ? m_fanfare.currentValue().toDouble() : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < 3; ++index) {
        const bool isMiddle = index == 1;
        const double radius = row.height() * (isMiddle ? 0.42 : 0.32);
        const QPointF centre =
            row.center() + QPointF((index - 1) * 0.8, isMiddle ? 0 : 0.1) * row.height();
        const double arrival = std::clamp(2.5 * time - 0.6 * index, 0.0, 1.0);
        paintStar(painter, centre, radius, mixed(theme.window, theme.edge, 0.5));
        if (index >= m_stars || arrival == 0)
            continue;
        // Each lands with a bounce, in a ring of sparks.
        paintStar(painter, centre,
                  radius * QEasingCurve(QEasingCurve::OutBack).valueForProgress(arrival),
                  theme.gold);
        for (int spark = 0; spark < 8 && arrival < 1; ++spark)
            paintStar(painter,
                      centre + QLineF::fromPolar(radius * (0.6 + 1.3 * arrival), 45 * spark).p2(),
                      radius * 0.25 * (1 - arrival), theme.gold);
    }
}
