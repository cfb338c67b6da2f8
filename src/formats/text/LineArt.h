#pragma once

#include "formats/text/MazeText.h"

#include <optional>

/// A maze that is drawn in box-drawing characters, or in "_" and "|", as post-and-wall text.
/// Nothing for any other text. Throws Error.
std::optional<Lines> redrawnWithPosts(MazeText &text);
