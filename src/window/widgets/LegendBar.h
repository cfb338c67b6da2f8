#pragma once

#include "view/SceneContext.h"

#include <QWidget>

/// Explains the colours and marks that are on show, as many as there is room for.
class LegendBar : public QWidget
{
    Q_OBJECT

public:
    explicit LegendBar(const SceneContext &scene, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry
    {
        QString text;
        double width; ///< of the symbol, in line heights
        std::function<void(QPainter &, const QRectF &)> paint;
    };

    QList<Entry> entries() const;
    QList<Entry> buildingEntries() const;
    void refresh();

    const SceneContext &m_scene;
};
