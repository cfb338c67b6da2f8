#pragma once

#include <QIcon>

/// One of our SVG icons, in the palette's text colour at whatever size and pixel ratio is asked
/// for.
QIcon themedIcon(const QString &name);
