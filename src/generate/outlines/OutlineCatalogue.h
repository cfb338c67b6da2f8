#pragma once

#include "generate/outlines/Outline.h"

#include <span>

/// A built-in outline. Maze codes name it, so its figure must never change.
struct OutlineInfo
{
    const char *id;
    const char *untranslatedName;
    /// Parts on a sheet of 100 x 100, between semicolons. "e" is an ellipse by its middle and
    /// radii, "p" a polygon. A capital mirrors the part left and right; after "-" it is cut out.
    const char *figure;

    QString name() const;
    Outline outline() const;
};

std::span<const OutlineInfo> allOutlines();
/// Throws Error, naming the choices.
const OutlineInfo &outlineById(const QString &id);
