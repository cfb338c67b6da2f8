#pragma once

#include "generate/Recipe.h"
#include "search/SolverChoice.h"

/// A ready race that makes one point. A test checks each claim.
struct Lesson
{
    QString id;
    QString title;
    QString text;
    Recipe recipe;
    QList<SolverChoice> racers;
    NeighbourOrder order = {};
};

QList<Lesson> allLessons();
