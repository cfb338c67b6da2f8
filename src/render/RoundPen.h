#pragma once

#include <QLineF>
#include <QRect>

#include <algorithm>
#include <cmath>

/// Calls `plot(x, y, cover)` for the pixels in `clip` of an antialiased line with round ends. The
/// cover runs from 1 to 255. QPainter takes ten times as long over many short lines.
template<typename Plot>
void plotRoundLine(const QRect &clip, QPointF from, QPointF to, double width, Plot plot)
{
    const auto reach = float(width / 2 + 0.5);
    const auto x0 = float(from.x() - 0.5);
    const auto y0 = float(from.y() - 0.5);
    const auto dx = float(to.x() - from.x());
    const auto dy = float(to.y() - from.y());
    const float squared = dx * dx + dy * dy + 1e-6F;
    const float inverse = 1 / squared;
    const int top = std::max(clip.top(), int(std::min(y0, y0 + dy) - reach + 1));
    const int bottom = std::min(clip.bottom(), int(std::max(y0, y0 + dy) + reach));
    const float leftmost = std::max(std::min(x0, x0 + dx) - reach, float(clip.left() - 1));
    const float rightmost = std::min(std::max(x0, x0 + dx) + reach, float(clip.right()));
    // A row meets the line in a stretch round the place where it crosses the middle.
    const bool isLevel = std::abs(dy) < 1;
    const float slope = isLevel ? 0 : dx / dy;
    const float spread = isLevel ? 1e9F : reach * std::sqrt(1 + slope * slope);
    for (int y = top; y <= bottom; ++y) {
        const float down = float(y) - y0;
        const float middle = x0 + down * slope;
        const float last = std::min(rightmost, middle + spread);
        for (int x = int(std::max(leftmost, middle - spread) + 1); float(x) <= last; ++x) {
            const float across = float(x) - x0;
            const float share = std::clamp((across * dx + down * dy) * inverse, 0.0F, 1.0F);
            const float offX = across - share * dx;
            const float offY = down - share * dy;
            const int cover =
                int(255 * std::min(reach - std::sqrt(offX * offX + offY * offY), 1.0F));
            if (cover > 0)
                plot(x, y, unsigned(cover));
        }
    }
}
