#pragma once

#include "core/Progress.h"
#include "formats/Reading.h"

class QIODevice;

/// Reads a maze in whichever format its content shows. The device must be able to seek.
/// Throws Error with the cause.
Reading readMaze(QIODevice &device, const ReadOptions &options = {}, const Progress &progress = {});
Reading readMaze(const QByteArray &bytes, const ReadOptions &options = {},
                 const Progress &progress = {});
