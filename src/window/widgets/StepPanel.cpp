#include "window/widgets/StepPanel.h"

#include "render/steps/StepPanelPainter.h"

#include <QPainter>

StepPanel::StepPanel(const SceneContext &scene, int laneIndex, QWidget *parent)
    : QWidget(parent)
    , m_scene(scene)
    , m_index(laneIndex)
{
    setAccessibleName(tr("Step by step"));
    connect(&scene.display(), &MazeDisplay::changed, this, &StepPanel::refresh);
}

void StepPanel::refresh()
{
    if (m_scene.display().isWaiting(m_index))
        return;
    m_notes = m_scene.display().notes(m_index);
    if (!m_notes)
        return update();
    QStringList waiting;
    for (const StepNotes::Chip &chip : m_notes->waiting.mid(0, m_notes->hidesOrder ? 0 : 12))
        waiting.append(chip.name);
    setAccessibleDescription(QStringList{m_notes->frontierTitle, waiting.join(u' '),
                                         m_notes->code.value(m_notes->line).trimmed(), m_notes->why}
                                 .join(u'\n'));
    update();
}

void StepPanel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_notes)
        paintStepPanel(painter, rect().adjusted(6, 0, -6, 0), *m_notes, font(), m_scene.theme());
}
