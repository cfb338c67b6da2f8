#pragma once

#include "formats/Reading.h"
#include "formats/text/MazeText.h"

/// Bytes that are all below 16, with one at least that no text has.
bool isBinaryMicromouse(const QByteArray &opening);
Reading readBinaryMicromouse(const QByteArray &bytes, const ReadOptions &options);

/// Lines of "X Y N E S W".
bool isMicromouseNumbers(const MazeText &text);
Reading readMicromouseNumbers(const MazeText &text, const ReadOptions &options);
