#pragma once

#include <QFrame>

/// A panel with rounded corners, in the palette's base colour.
class Card : public QFrame
{
    Q_OBJECT

public:
    using QFrame::QFrame;

protected:
    void paintEvent(QPaintEvent *event) override;
};
