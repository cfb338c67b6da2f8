#pragma once

#include "model/FinishReporter.h"
#include "window/widgets/Card.h"

namespace Ui {
class FinishPanel;
}

/// Shows beside the maze how a walk went.
class FinishPanel : public Card
{
    Q_OBJECT

public:
    explicit FinishPanel(QWidget *parent = nullptr);
    ~FinishPanel() override;

    void setActions(QAction *again, QAction *next, QAction *copyCode);
    void setReport(const FinishReport &report);

private:
    std::unique_ptr<Ui::FinishPanel> m_ui;
};
