#pragma once

#include <QSlider>

/// A slider that goes straight to where it is clicked, as a media player's does, drawn flat.
class JumpSlider : public QSlider
{
    Q_OBJECT

public:
    using QSlider::QSlider;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
};
