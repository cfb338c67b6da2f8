#pragma once

#include "model/MazeModel.h"

inline void runToEnd(MazeModel &model, const QString &solvers)
{
    model.search(solversFromText(solvers));
    model.playback().seekToEnd();
}

inline Maze corridor(int length)
{
    return Maze::empty(Grid(length, 1));
}
