#pragma once

#include "core/Progress.h"
#include "formats/Reading.h"

#include <QImage>

/// A maze with one pixel a cell, or drawn on a regular grid. Throws Error for anything else.
Reading readPicture(const QImage &image, const ReadOptions &options, const Progress &progress);
