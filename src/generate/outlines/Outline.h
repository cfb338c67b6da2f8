#pragma once

#include "generate/outlines/Region.h"

#include <QString>

/// A figure for a maze to fill, as pixels that are inside or not.
class Outline
{
public:
    /// The margins are cut off. Throws Error if no pixel is inside. Only a built-in outline has an
    /// id.
    Outline(QSize size, const QBitArray &pixels, const char *id = nullptr);

    const char *id() const { return m_id; }
    /// What it spells, if it was made of a text.
    const QString &text() const { return m_text; }
    void setText(const QString &text) { m_text = text; }
    QSize size() const { return m_size; }
    /// The figure as large as it fits in the middle of a grid, in one piece. Throws Error if the
    /// cells are too coarse for it.
    Region regionIn(const Grid &grid) const;

    friend bool operator==(const Outline &, const Outline &) = default;

private:
    bool covers(qint64 x, qint64 y) const;

    const char *m_id;
    QString m_text;
    QSize m_size;
    QBitArray m_pixels;
    int m_diameter = 1; ///< of the circle about its middle that holds it
};
