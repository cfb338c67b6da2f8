#pragma once

#include "view/PaneItem.h"

/// Markers are never narrower than this, in logical pixels.
inline constexpr double smallestMarker = 14;

/// The start, the goals, the current cell, a highlighted cell, and what the mode draws.
class MarkersItem final : public PaneItem
{
public:
    using PaneItem::PaneItem;

    void setHighlight(std::optional<Cell> cell);
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    std::optional<Cell> m_highlight;
    std::optional<Cell> m_lastCurrent;
};

/// The player, and an arrow to a goal that is off screen.
class PlayerItem final : public PaneItem
{
public:
    using PaneItem::PaneItem;

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void paintGoalArrow(QPainter &painter, const Maze &maze, Cell player) const;
};

/// Hides the maze while the game is paused.
class CoverItem final : public PaneItem
{
public:
    using PaneItem::PaneItem;

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;
};
