#pragma once

#include "formats/AnyFormat.h"

/// As the command line reads it. Throws Error.
inline Reading readMaze(const QByteArray &bytes, const ReadOptions &options = {})
{
    return certainReading(readingsOf(bytes, options));
}
