#pragma once

#include "core/Progress.h"
#include "formats/Candidate.h"

#include <QImage>

/// A maze of pixels or tiles, or drawn on a regular grid. Throws Error for anything else.
Candidates readPicture(const QImage &image, const ReadOptions &options, const Progress &progress);
