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

/// The date whose daily maze that is.
std::optional<QDate> dateOfDaily(const Recipe &recipe);

/// Such as "Level 14" or the daily maze with its date; otherwise the size.
QString gameNameOf(const Grid &grid, const std::optional<Recipe> &recipe);
