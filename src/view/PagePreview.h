#pragma once

#include <QImage>
#include <QWidget>

/// A picture of a page, fitted into the widget.
class PagePreview : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Paints a page of `size` into an image that is no larger than `room`, on any thread.
    static QImage imageOf(QSizeF size, QSize room, const std::function<void(QPainter &)> &paint);
    QSize room() const { return size().expandedTo(minimumSize()) * devicePixelRatio() * 2; }
    void setImage(QImage image);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_image;
};
