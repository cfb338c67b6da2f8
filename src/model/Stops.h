#pragma once

#include "model/MazeDisplay.h"
#include "teaching/Lecture.h"

// Between a lecture's stops and what the window shows.

/// What is on show now, without words.
Stop stopOf(const MazeModel &model, const MazeDisplay &display);
/// Replaces the maze if it is another, and leaves the timeline paused.
void showStop(const Stop &stop, MazeModel &model, MazeDisplay &display);

bool hasMazeOf(const Stop &stop, const MazeModel &model);
/// Whether the stop's caption still speaks of what is on show, at whatever step.
bool isOnShow(const Stop &stop, const MazeModel &model);
