#pragma once

#include "render/steps/Legend.h"
#include "view/SceneContext.h"

#include <QWidget>

/// Explains the colours and marks that are on show, as many as there is room for.
class LegendBar : public QWidget
{
    Q_OBJECT

public:
    explicit LegendBar(const SceneContext &scene, QWidget *parent = nullptr);

    QList<LegendEntry> entries() const;
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<LegendEntry> buildingEntries() const;
    void refresh();

    const SceneContext &m_scene;
};
