#pragma once

#include "view/SceneContext.h"

#include <QWidget>

/// One lane's frontier, pseudocode and reason, in the step view.
class StepPanel : public QWidget
{
    Q_OBJECT

public:
    StepPanel(const SceneContext &scene, int laneIndex, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const SceneContext &m_scene;
    int m_index;
    std::shared_ptr<const StepNotes> m_notes; ///< kept while the run is away
};
