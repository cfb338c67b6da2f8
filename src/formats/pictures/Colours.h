#pragma once

#include <QColor>

#include <optional>

/// A pixel as it looks on paper of one shade of grey.
struct Shade
{
    int red, green, blue;

    explicit Shade(QRgb pixel, int paper = 255)
    {
        const int alpha = qAlpha(pixel);
        const auto over = [&](int channel) {
            return (channel * alpha + paper * (255 - alpha)) / 255;
        };
        red = over(qRed(pixel));
        green = over(qGreen(pixel));
        blue = over(qBlue(pixel));
    }

    int grey() const { return (red + green + blue) / 3; }
    int chroma() const { return std::max({red, green, blue}) - std::min({red, green, blue}); }
    bool isColoured() const { return chroma() > 70; }
    int distanceTo(const Shade &other) const
    {
        return std::abs(red - other.red) + std::abs(green - other.green)
               + std::abs(blue - other.blue);
    }
    QColor colour() const { return {red, green, blue}; }
};

/// The kinds of mark. Of two, the one that comes first here is the start.
enum class MarkKind { Disc, Green, Red, Blue, Yellow, Purple, Blot, Square };
inline constexpr int markKindCount = int(MarkKind::Square) + 1;

inline MarkKind hueOf(const Shade &shade)
{
    const int hue = shade.colour().hsvHue();
    return hue < 22 || hue > 330 ? MarkKind::Red
           : hue < 75            ? MarkKind::Yellow
           : hue < 170           ? MarkKind::Green
           : hue < 265           ? MarkKind::Blue
                                 : MarkKind::Purple;
}
