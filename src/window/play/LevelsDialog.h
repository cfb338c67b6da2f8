#pragma once

#include "render/Theme.h"
#include "storage/Achievements.h"

#include <QDialog>

/// The ladder, with the stars that each level has earned.
class LevelsDialog : public QDialog
{
    Q_OBJECT

public:
    LevelsDialog(const Achievements &achievements, const Theme &theme, QWidget *parent = nullptr);

signals:
    void chosen(int level);
};
