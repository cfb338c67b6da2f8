#pragma once

#include "tables/FrontierModel.h"

#include <QDockWidget>

namespace Ui {
class InspectorDock;
}

/// The live frontier of one lane, and why the current cell was next.
class InspectorDock : public QDockWidget
{
    Q_OBJECT

public:
    explicit InspectorDock(const MazeModel &model, QWidget *parent = nullptr);
    ~InspectorDock() override;

signals:
    /// The cell of the selected row.
    void highlighted(int lane, std::optional<Cell> cell);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void listLanes();
    void chooseLane();
    void refresh();

    std::unique_ptr<Ui::InspectorDock> m_ui;
    const MazeModel &m_model;
    FrontierModel m_frontier;
};
