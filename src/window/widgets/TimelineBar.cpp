#include "window/widgets/TimelineBar.h"

#include "core/Text.h"
#include "ui_MainWindow.h"
#include "ui_TimelineBar.h"
#include "window/widgets/OrderBox.h"
#include "window/widgets/ThemedIcon.h"

namespace {

/// The position slider has a notch for each step, up to this many.
constexpr Steps mostNotches = 100'000;

} // namespace

TimelineBar::TimelineBar(MazeModel &model, const Ui::MainWindow &window, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::TimelineBar>())
    , m_model(model)
    , m_playIcon(themedIcon(QStringLiteral("play")))
    , m_pauseIcon(themedIcon(QStringLiteral("pause")))
{
    m_ui->setupUi(this);

    connectActions(window);

    Playback &playback = m_model.playback();
    connect(m_ui->order, &QComboBox::activated, this,
            [this] { m_model.setOrder(orderFromText(m_ui->order->currentText())); });
    connect(m_ui->position, &QSlider::valueChanged, this, [this, &playback](int notch) {
        // Rounded up, since the way back to a notch rounds down.
        const Steps notches = std::max(1, m_ui->position->maximum());
        playback.seek((playback.length() * notch + notches - 1) / notches);
    });
    connect(m_ui->speed, &QSlider::valueChanged, this, [this](int notch) {
        const int last = m_ui->speed->maximum();
        m_model.chooseSpeed(notch == last ? Playback::fastest
                                          : std::pow(topSpeed(), double(notch) / (last - 1)));
    });
    connect(&m_model, &MazeModel::changed, this, &TimelineBar::refresh);
    refresh();
}

TimelineBar::~TimelineBar() = default;

void TimelineBar::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    // Later, because the font also changes while the window is taken apart.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &TimelineBar::refresh, Qt::QueuedConnection);
}

void TimelineBar::connectActions(const Ui::MainWindow &window)
{
    Playback &playback = m_model.playback();
    const auto bind = [this](QAction *action, QToolButton *button,
                             const std::function<void()> &effect) {
        m_actions.append(action);
        connect(action, &QAction::triggered, this, effect);
        if (button)
            button->setDefaultAction(action);
    };
    bind(window.playPause, m_ui->play, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    bind(window.stepForward, m_ui->forward, [&playback] { playback.stepBy(1); });
    bind(window.stepByLine, nullptr, [this] { m_model.stepByLine(); });
    bind(window.stepBack, m_ui->back, [&playback] { playback.stepBy(-1); });
    bind(window.firstStep, m_ui->first, [&playback] { playback.seek(0); });
    bind(window.lastStep, m_ui->last, [&playback] { playback.seekToEnd(); });
    bind(window.faster, nullptr, [this, &playback] {
        m_model.chooseSpeed(playback.speed() >= topSpeed() ? Playback::fastest
                                                           : playback.speed() * 2);
    });
    bind(window.slower, nullptr, [this, &playback] {
        m_model.chooseSpeed(std::clamp(playback.speed() / 2, 1.0, topSpeed()));
    });
    m_ui->forward->setAutoRepeat(true);
    m_ui->back->setAutoRepeat(true);
}

void TimelineBar::refresh()
{
    const Playback &playback = m_model.playback();
    const bool isUsable =
        playback.phase() != Playback::Phase::Empty && !m_model.race().hasHiddenLane();
    const bool isKnown = isUsable && playback.phase() == Playback::Phase::Loaded;
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(isUsable);
    const QIcon &icon = playback.isPlaying() ? m_pauseIcon : m_playIcon;
    if (m_actions.first()->icon().cacheKey() != icon.cacheKey())
        m_actions.first()->setIcon(icon);

    const QSignalBlocker positionBlocker(m_ui->position);
    const Steps notches = isKnown ? std::min(playback.length(), mostNotches) : 0;
    m_ui->position->setEnabled(isKnown);
    m_ui->position->setMaximum(int(notches));
    m_ui->position->setPageStep(int(notches / 10 + 1));
    m_ui->position->setValue(
        int(notches > 0 ? playback.target() * notches / playback.length() : 0));
    const auto stepText = [&](Steps step) {
        return tr("Step %1 of %2").arg(Text::number(step), Text::number(playback.length()));
    };
    // Fixed sizes keep a text that changes each frame from laying the window out again.
    m_ui->step->setFixedSize(
        isKnown ? fontMetrics().horizontalAdvance(stepText(playback.length())) + 12 : 0,
        fontMetrics().height());
    m_ui->step->setText(isKnown ? stepText(playback.target()) : QString());

    const QSignalBlocker speedBlocker(m_ui->speed);
    const bool isFastest = playback.speed() == Playback::fastest;
    const int last = m_ui->speed->maximum();
    m_ui->speed->setEnabled(isUsable);
    m_ui->speed->setValue(isFastest
                              ? last
                              : std::min(last - 1, qRound((last - 1) * std::log(playback.speed())
                                                          / std::log(topSpeed()))));
    const auto speedText = [](double speed) {
        return tr("%1 steps/s").arg(Text::number(qRound64(speed)));
    };
    m_ui->speedText->setFixedSize(fontMetrics().horizontalAdvance(speedText(topSpeed())) + 4,
                                  fontMetrics().height());
    m_ui->speedText->setText(!isUsable   ? QString()
                             : isFastest ? tr("Fastest")
                                         : speedText(playback.speed()));
    showOrder(*m_ui->order, m_model.race().order());
}

double TimelineBar::topSpeed() const
{
    return std::max(2000.0, 2.0 * m_model.maze().grid().cellCount());
}
