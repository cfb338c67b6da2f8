#pragma once

#include "core/Progress.h"
#include "formats/Reading.h"

class QImage;
class QIODevice;

/// Reads a maze in whichever format its content shows. The device must be able to seek.
/// Throws Error with the cause.
Readings readingsOf(QIODevice &device, const ReadOptions &options = {},
                    const Progress &progress = {});
Readings readingsOf(const QByteArray &bytes, const ReadOptions &options = {},
                    const Progress &progress = {});
Readings readingsOf(const QImage &picture, const ReadOptions &options = {},
                    const Progress &progress = {});

/// The reading that is certain. Throws Error, which names the options that would settle a doubt.
Reading certainReading(const Readings &readings);
