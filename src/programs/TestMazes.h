#pragma once

#include "generate/Recipe.h"

// The mazes that programs are checked on. They are the same every time, and each has a code.

/// Loops, terrain, oblong sizes, several goals, no route, and a start that is the goal.
QList<Recipe> standardSet();
/// Different mazes of a few cells, the smallest first.
QList<Recipe> smallMazes(Shape shape);
/// One on which no two rules give the same order.
Recipe tellingMaze();
