#pragma once

#include "formats/Candidate.h"
#include "formats/text/MazeText.h"

/// Bytes that are all below 16, with one at least that no text has.
bool isBinaryMicromouse(const QByteArray &opening);
Candidate readBinaryMicromouse(const QByteArray &bytes);

/// Lines of "X Y N E S W".
bool isMicromouseNumbers(const MazeText &text);
Candidate readMicromouseNumbers(const MazeText &text);
