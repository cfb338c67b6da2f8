#pragma once

#include "generate/Region.h"

#include <QString>

/// A figure for a maze to fill, as pixels that are inside or not.
class Outline
{
public:
    /// The margins are cut off. Throws Error if no pixel is inside. Only a built-in outline has an
    /// id.
    Outline(QSize size, const QBitArray &pixels, const char *id = nullptr);

    const char *id() const { return m_id; }
    QSize size() const { return m_size; }
    /// The figure as large as it fits in the middle of a grid, in one piece. Throws Error if the
    /// cells are too coarse for it.
    Region regionIn(const Grid &grid) const;

    friend bool operator==(const Outline &, const Outline &) = default;

private:
    bool covers(qint64 x, qint64 y) const;

    const char *m_id;
    QSize m_size;
    QBitArray m_pixels;
    int m_diameter = 1; ///< of the circle about its middle that holds it
};
