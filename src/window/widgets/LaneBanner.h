#pragma once

#include "view/SceneContext.h"

#include <QWidget>

class QPushButton;

/// Two lines under a lane in a race with a user's program: what the program has printed at this
/// step, its first mistake, or how a search has ended.
class LaneBanner : public QWidget
{
    Q_OBJECT

public:
    LaneBanner(const SceneContext &scene, int laneIndex, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {0, 2 * fontMetrics().lineSpacing() + 8}; }

signals:
    void exampleWanted();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();

    const SceneContext &m_scene;
    int m_index;
    QPushButton *m_example;
};
