#pragma once

#include "formats/Reading.h"
#include "generate/Recipe.h"

/// The maze that a command line names: a file, or else a recipe.
struct MazeSource
{
    QString path;
    ReadOptions options;
    Recipe recipe;
};
