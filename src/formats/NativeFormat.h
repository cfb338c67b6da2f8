#pragma once

#include "core/Progress.h"
#include "formats/Reading.h"

class QIODevice;

// The .maze format, which docs/formats.md describes.

bool isNativeMaze(const QByteArray &opening);
Reading readNativeMaze(const QByteArray &bytes, const Progress &progress);
void writeNativeMaze(QIODevice &device, const Maze &maze, const QString &code,
                     const Progress &progress);
