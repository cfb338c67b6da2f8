#pragma once

#include "generate/outlines/Outline.h"

// Both throw Error.

/// Bold letters, in as many lines as the text has.
Outline outlineOfText(const QString &text);
/// What is opaque in a picture with a transparent ground, and otherwise what is dark.
Outline outlineOfPicture(const QString &path);
