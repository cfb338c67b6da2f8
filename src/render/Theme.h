#pragma once

#include <QColor>
#include <QPalette>

#include <array>

/// Every colour that the product paints with.
struct Theme
{
    bool isDark = false;
    bool isForPaper = false;
    bool isForPlay = false;
    bool fadesFineWalls = true; ///< where they would drown the floors
    QColor window, panel, edge, text, dimText, accent;
    QColor floor, wall, terrain, fog;
    std::array<QColor, 3> visited; ///< from early to recent
    std::array<QColor, 3> heat;    ///< from near to far
    QColor ruledOut, frontier, route, marker, player;
    QColor gold = 0xFFC531;
    QColor wrong = 0xC22B3A;
    QColor right = 0x0B7A55;
    double wallShare = 0.08; ///< of a cell's width

    static Theme dark();
    static Theme light();
    /// Black on white.
    static Theme print();
    /// Thin walls under a broad dark route, which stands out without colour.
    static Theme answer();
    /// Deeper colours and thicker walls, for a projector.
    Theme strong() const;

    /// A tinted backdrop, a gold goal and a bold trail.
    Theme forPlay() const;

    QPalette palette() const;
    /// The colour of the `index`th series of a chart.
    QColor series(int index) const;
};

/// `from` with the share `share` of `to` mixed in.
QColor mixed(const QColor &from, const QColor &to, double share);
/// The colour at a position from 0 to 1 along three stops.
QColor along(const std::array<QColor, 3> &ramp, double position);
