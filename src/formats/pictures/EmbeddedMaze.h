#pragma once

#include <QByteArray>

class QIODevice;

// Our own PNG and SVG files carry their maze as the bytes of a .maze file, in such a way that it
// does not survive a change to the picture. See docs/formats.md.

/// Adds it to the PNG that has just been written to a device that can seek.
void embedInPng(QIODevice &png, const QByteArray &maze);
/// What is to follow the whole text of an SVG.
QByteArray svgTrailer(const QByteArray &svg, const QByteArray &maze);

/// Empty if the device holds no such picture.
QByteArray embeddedMazeIn(QIODevice &device);
