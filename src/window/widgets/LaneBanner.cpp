#include "window/widgets/LaneBanner.h"

#include <QPainter>
#include <QPushButton>

LaneBanner::LaneBanner(const SceneContext &scene, int laneIndex, QWidget *parent)
    : QWidget(parent)
    , m_scene(scene)
    , m_index(laneIndex)
    , m_example(new QPushButton(tr("Smallest Example"), this))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_example->setFocusPolicy(Qt::TabFocus);
    connect(m_example, &QPushButton::clicked, this, &LaneBanner::exampleWanted);
    connect(&scene.display(), &MazeDisplay::changed, this, &LaneBanner::refresh);
    refresh();
}

void LaneBanner::refresh()
{
    const MazeModel &model = m_scene.model();
    const SearchRun *run = model.race().lane(m_index).search();
    QString text;
    setVisible(model.race().hasProgram());
    m_example->setVisible(run && run->fault());
    if (run && run->fault())
        text = run->fault()->text();
    else if (run && run->trace() && !m_scene.display().showsSteps())
        text = run->trace()->printedAt(run->solver().steps()).join(QStringLiteral("  ·  "));
    if (text.isEmpty() && run && run->solver().isDone() && !isHidden())
        text = endOf(run->result(), model.maze().hasTerrain());
    if (run && run->trace() && run->solver().isDone() && !run->fault()
        && run->trace()->repeats() > 0)
        text +=
            u' '
            + tr("%Ln visit(s) repeated an earlier one.", nullptr, int(run->trace()->repeats()));
    if (text == accessibleName())
        return;
    setAccessibleName(text);
    setToolTip(text.isEmpty() ? text : QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped()));
    update();
}

void LaneBanner::resizeEvent(QResizeEvent * /*event*/)
{
    m_example->adjustSize();
    m_example->move(width() - m_example->width() - 4, (height() - m_example->height()) / 2);
}

void LaneBanner::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = m_scene.theme();
    const bool isFault = m_example->isVisible();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme.panel, theme.wrong, isFault ? 0.12 : 0));
    painter.drawRoundedRect(rect(), 6, 6);

    // A long message is written smaller before it is cut.
    const QRect room = rect().adjusted(8, 0, isFault ? -m_example->width() - 10 : -8, 0);
    QFont face = font();
    face.setPixelSize(QFontInfo(face).pixelSize());
    const auto overflows = [&] {
        return QFontMetrics(face).boundingRect(room, Qt::TextWordWrap, accessibleName()).height()
               > room.height();
    };
    while (face.pixelSize() > 10 && overflows())
        face.setPixelSize(face.pixelSize() - 1);
    painter.setFont(face);
    painter.setPen(isFault ? theme.text : theme.dimText);
    painter.drawText(room, int(overflows() ? Qt::AlignTop : Qt::AlignVCenter) | Qt::TextWordWrap,
                     accessibleName());
}
