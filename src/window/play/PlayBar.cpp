#include "window/play/PlayBar.h"

#include "core/Text.h"
#include "play/Challenges.h"
#include "window/widgets/Sizing.h"

#include <QPainter>

PlayBar::PlayBar(const SceneContext &scene, QWidget *parent)
    : Card(parent)
    , m_scene(scene)
    , m_model(scene.model())
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_clockTimer.setInterval(100);
    connect(&m_clockTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&m_model, &MazeModel::changed, this, &PlayBar::refresh);
}

void PlayBar::refresh(Changes changes)
{
    if (changes & (Change::Lanes | Change::OtherMaze)) {
        m_job.abandon();
        m_costsToGoal = {};
        if (m_model.race().rival())
            m_job.start(
                {}, m_model.document().jobSize(),
                [maze = m_model.maze()](const Progress &progress) {
                    return costsToGoal(maze, progress);
                },
                [this](std::vector<qint32> costs) { m_costsToGoal = std::move(costs); });
    }
    if (m_model.workspace() != MazeModel::Workspace::Play)
        return m_clockTimer.stop();
    if (m_clockTimer.isActive() != m_model.game().isClockRunning())
        m_clockTimer.isActive() ? m_clockTimer.stop() : m_clockTimer.start();
    setAccessibleName(gameNameOf(m_model.maze().grid(), m_model.document().recipe()));
    update();
}

double PlayBar::playersShare() const
{
    const qint32 whole = m_costsToGoal.empty() ? 0 : m_costsToGoal[m_model.maze().start()];
    return whole <= 0
               ? 0
               : std::max(0.0, 1 - double(m_costsToGoal[m_model.game().player().cell()]) / whole);
}

void PlayBar::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    const Theme &theme = m_scene.theme();
    const Game &game = m_model.game();
    const double line = fontMetrics().height();
    QPainter painter(this);
    QRectF rest = QRectF(rect()).adjusted(line, 0, -line, 0);
    const auto write = [&](const QString &text, double factor, const QColor &colour, double gap) {
        QFont face = enlarged(font(), factor);
        face.setBold(factor > 1);
        painter.setFont(face);
        painter.setPen(colour);
        painter.drawText(rest, Qt::AlignVCenter, text);
        rest.setLeft(rest.left() + QFontMetricsF(face).horizontalAdvance(text) + gap * line);
    };
    write(accessibleName(), 1.5, theme.text, 2);
    write(clockText(game.milliseconds()), 1.25, theme.text, 1.5);
    write(tr("%Ln move(s)", nullptr, int(game.player().moves())), 1.25, theme.text, 2);

    const Lane *rival = m_model.race().rival();
    if (!rival) {
        painter.setFont(font());
        painter.setPen(theme.dimText);
        const QString advice = !game.fork().isEmpty() ? m_scene.display().headline()
                               : game.hasBegun()
                                   ? QString()
                                   : tr("Use the arrow keys, or drag the face to the star.");
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                         fontMetrics().elidedText(advice, Qt::ElideRight, int(rest.width())));
        return;
    }
    const Playback &playback = m_model.playback();
    rest.setLeft(std::max(rest.left(), rest.right() - 30 * line));
    const QRectF row(rest.left(), rest.center().y() - 1.15 * line, rest.width(), 1.15 * line);
    paintRunner(painter, row, tr("You"), playersShare(), theme.player);
    paintRunner(painter, row.translated(0, row.height()), rival->result.name(),
                double(playback.step()) / double(std::max<Steps>(1, playback.length())),
                theme.frontier);
}

void PlayBar::paintRunner(QPainter &painter, const QRectF &row, const QString &name, double share,
                          const QColor &colour) const
{
    const double line = fontMetrics().height();
    painter.setFont(font());
    painter.setPen(m_scene.theme().text);
    painter.drawText(QRectF(row.topLeft(), QSizeF(7 * line, row.height())),
                     Qt::AlignVCenter | Qt::AlignRight, name);
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, Text::percent(share));
    QRectF bar(row.left() + 7.6 * line, row.center().y() - 3,
               std::max(0.0, row.width() - 11 * line), 6);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_scene.theme().edge);
    painter.drawRoundedRect(bar, 3, 3);
    bar.setWidth(bar.width() * share);
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 3, 3);
    painter.drawEllipse(QPointF(bar.right(), bar.center().y()), 6, 6);
}
