#pragma once

#include "formats/text/MazeText.h"

/// What a text without a grid of cells looks like, where that can be told.
std::optional<QString> otherKindOf(const MazeText &text);
