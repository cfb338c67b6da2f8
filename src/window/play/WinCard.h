#pragma once

#include "view/SceneContext.h"
#include "window/widgets/Card.h"

#include <QVariantAnimation>

namespace Ui {
class WinCard;
}

/// Celebrates a finish in Play.
class WinCard : public Card
{
    Q_OBJECT

public:
    explicit WinCard(const SceneContext &scene, QWidget *parent = nullptr);
    ~WinCard() override;

signals:
    void nextWanted();
    void againWanted();
    void rivalWanted();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh(Changes changes);
    void setReport(const FinishReport &report);
    QString resultText() const;

    std::unique_ptr<Ui::WinCard> m_ui;
    const SceneContext &m_scene;
    QVariantAnimation m_fanfare; ///< from 0 to 1, as the stars arrive
    int m_stars = 0;
};
