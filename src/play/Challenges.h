#pragma once

#include "generate/Recipe.h"

#include <QDate>

struct GameSize
{
    QString name;
    QSize size;
};

/// From a child's first maze to huge.
QList<GameSize> gameSizes();

/// The same for everyone on that date.
Recipe dailyMaze(QDate date);
