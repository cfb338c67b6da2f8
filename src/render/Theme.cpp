#include "render/Theme.h"

Theme Theme::dark()
{
    return {.isDark = true,
            .window = 0x0D1117,
            .panel = 0x161B24,
            .edge = 0x2A3140,
            .text = 0xE8ECF4,
            .dimText = 0x9AA5B8,
            .accent = 0x3A7FC4,
            .floor = 0x11151D,
            .wall = 0xD8DFEC,
            .terrain = 0xA8763A,
            .fog = 0x2A3140,
            .visited = {0x433A94, 0x22649C, 0x0C8378},
            .heat = {0x1F2A63, 0x8A2F72, 0xC9691C},
            .ruledOut = 0x3C4354,
            .frontier = 0xF07AC8,
            .route = 0xFFD23F,
            .marker = 0xFFFFFF,
            .player = 0x5BE584,
            .wrong = 0xFF7B86,
            .right = 0x4FDCA5};
}

Theme Theme::light()
{
    return {.isDark = false,
            .window = 0xEEF1F6,
            .panel = 0xFFFFFF,
            .edge = 0xD5DAE4,
            .text = 0x1A2130,
            .dimText = 0x556075,
            .accent = 0x22649C,
            .floor = 0xFFFFFF,
            .wall = 0x2B3448,
            .terrain = 0xB07A30,
            .fog = 0xC3CAD8,
            .visited = {0xD3CCFA, 0x94C4F2, 0x4CC4B0},
            .heat = {0xFFF3BF, 0xF7A27B, 0xB783D6},
            .ruledOut = 0xC3CAD8,
            .frontier = 0x6A35C2,
            .route = 0x9E2F00,
            .marker = 0x1A2130,
            .player = 0x0B62D6};
}

Theme Theme::print()
{
    Theme theme = light();
    theme.isForPaper = true;
    theme.fadesFineWalls = false;
    theme.window = Qt::white;
    theme.text = theme.wall = theme.marker = Qt::black;
    theme.terrain = 0x9A9A9A;
    theme.route = 0xE8402A;
    return theme;
}

Theme Theme::answer()
{
    Theme theme = print();
    theme.wallShare = 0.035;
    theme.route = 0x980000;
    return theme;
}

Theme Theme::strong() const
{
    Theme theme = *this;
    theme.wallShare = 0.12;
    theme.dimText = mixed(dimText, text, 0.5);
    if (isDark) {
        theme.floor = Qt::black;
        theme.wall = Qt::white;
        theme.visited = {0x5A48D6, 0x1873CC, 0x00997F};
    } else {
        theme.wall = Qt::black;
        theme.fadesFineWalls = false;
        theme.visited = {0xA996FA, 0x55A6F5, 0x14B89A};
        theme.frontier = 0x4B14A8;
        theme.route = 0x8A1C00;
    }
    return theme;
}

Theme Theme::forPlay() const
{
    Theme theme = *this;
    theme.isForPlay = true;
    theme.panel = isDark ? 0x1B2238 : 0xE3EFFC;
    return theme;
}

QPalette Theme::palette() const
{
    const QColor button = mixed(panel, edge, isDark ? 0.5 : 0.1);
    QPalette colours(text, button, mixed(button, Qt::white, 0.15), mixed(edge, Qt::black, 0.2),
                     edge, text, Qt::white, panel, window);
    colours.setColor(QPalette::AlternateBase, mixed(panel, edge, 0.3));
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::HighlightedText, Qt::white);
    colours.setColor(QPalette::PlaceholderText, dimText);
    colours.setColor(QPalette::Link, mixed(accent, text, 0.3));
    colours.setColor(QPalette::ToolTipBase, panel);
    colours.setColor(QPalette::ToolTipText, text);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, mixed(dimText, window, 0.4));
    colours.setColor(QPalette::Disabled, QPalette::Highlight, edge);
    colours.setColor(QPalette::Disabled, QPalette::Light, window);
    return colours;
}

QColor Theme::series(int index) const
{
    constexpr std::array<QRgb, 13> onLight{0x1F6FC0, 0xD9600B, 0x12916B, 0xB83C9A, 0x6A4FD0,
                                           0x9A7B00, 0x0F8FA8, 0xC22B3A, 0x667085, 0x7A2E5E,
                                           0x8A4B12, 0x4E7A12, 0x30343C};
    const QColor colour = onLight[std::size_t(index) % onLight.size()];
    return isDark ? mixed(colour.lighter(125), Qt::white, 0.2) : colour;
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto channel = [share](int a, int b) { return a + qRound((b - a) * share); };
    const QRgb a = from.rgb();
    const QRgb b = to.rgb();
    return {channel(qRed(a), qRed(b)), channel(qGreen(a), qGreen(b)), channel(qBlue(a), qBlue(b))};
}

QColor along(const std::array<QColor, 3> &ramp, double position)
{
    const double scaled = 2 * std::clamp(position, 0.0, 1.0);
    return scaled < 1 ? mixed(ramp[0], ramp[1], scaled) : mixed(ramp[1], ramp[2], scaled - 1);
}
