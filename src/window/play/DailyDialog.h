#pragma once

#include "render/Theme.h"
#include "storage/Achievements.h"

#include <QDialog>

namespace Ui {
class DailyDialog;
}

/// A calendar of the daily mazes, with the streak. Any day up to today can be chosen.
class DailyDialog : public QDialog
{
    Q_OBJECT

public:
    DailyDialog(const Achievements &achievements, const Theme &theme, QWidget *parent = nullptr);
    ~DailyDialog() override;

    QDate date() const;

private:
    std::unique_ptr<Ui::DailyDialog> m_ui;
};
