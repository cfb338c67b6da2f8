#include "play/Levels.h"

#include "generate/MazeCode.h"

namespace {

constexpr bool fog = true;

// Each is the one of 24 seeds whose difficulty came nearest to a rising curve. A level in fog has
// about a third of its neighbours' difficulty.
constexpr std::array<Level, 60> ladder{{
    {"4x3-GR-104-1FB"},
    {"4x3-GR-202-3XS"},
    {"6x4-GR-307-HM8"},
    {"7x5-GR-411-6ZV"},
    {"7x5-GR-507-FE9"},
    {"7x5-GR-602-HEX-SRR"},
    {"9x6-GR-706-4PK"},
    {"6x6-GR-801-CIRCLE-XWP"},
    {"12x8-GR-908-V09"},
    {"15x6-GR-1009-DELTA-MFT"},
    {"13x9-GR-1111-HEX-DXG"},
    {"7x5-GR-1220-8V7", fog},
    {"7x7-GR-1322-CIRCLE-YDJ"},
    {"16x11-GR-1412-W70-R1V"},
    {"18x17-GR-1500-OHEART-4T7"},
    {"25x10-GR-1621-DELTA-YR9"},
    {"21x14-GR-1712-HEX-EKP"},
    {"10x10-GR-1801-CIRCLE-YH4"},
    {"29x27-GR-1920-OSTAR-PA1"},
    {"22x15-GR-2015-W70-EW6"},
    {"13x9-GR-2115-QJ6", fog},
    {"29x27-GR-2201-HEX-OHEART-7MA"},
    {"32x13-GR-2319-DELTA-674"},
    {"13x13-GR-2401-CIRCLE-YP9"},
    {"28x19-GR-2509-W70-HRQ"},
    {"28x26-GR-2601-OCAT-G3E"},
    {"16x11-GR-2702-HEX-9E6", fog},
    {"21x21-GR-2809-CIRCLE-VC8"},
    {"70x28-GR-2914-DELTA-ODIAMOND-PYM"},
    {"40x37-GR-3003-OFISH-972"},
    {"37x25-GR-3110-W70-DQV"},
    {"37x25-GR-3219-HEX-B4S"},
    {"11x11-GR-3304-CIRCLE-HKY", fog},
    {"39x36-GR-3400-OBUTTERFLY-XJS"},
    {"47x19-GR-3508-DELTA-B0M"},
    {"56x51-GR-3601-HEX-OSTAR-NGY"},
    {"40x27-GR-3710-W70-9R2"},
    {"28x28-GR-3813-CIRCLE-956"},
    {"30x12-GR-3910-DELTA-81Z", fog},
    {"55x50-GR-4019-ORABBIT-8J0"},
    {"49x33-GR-4115-HEX-43Q"},
    {"53x49-GR-4205-W70-OHEART-01W"},
    {"38x38-GR-4302-CIRCLE-6GV"},
    {"24x16-GR-4401-YYZ", fog},
    {"64x59-GR-4622-HEX-OTREE-APT"},
    {"64x59-GR-5423-HEX-OMOON-2BG"},
    {"60x24-GR-4513-DELTA-R08"},
    {"48x32-GR-4704-W70-BR0"},
    {"41x41-GR-4813-CIRCLE-G15"},
    {"30x20-GR-5006-HEX-J8Y", fog},
    {"64x59-GR-4904-OROCKET-D56"},
    {"30x20-GR-5209-W70-XSH", fog},
    {"75x30-GR-5111-DELTA-WPS"},
    {"39x39-GR-5316-CIRCLE-2FG"},
    {"67x45-GR-5506-4Q1"},
    {"85x34-GR-5617-DELTA-CCF"},
    {"60x40-GR-5713-W70-4AF"},
    {"36x36-GR-5801-CIRCLE-Z84"},
    {"66x44-GR-5901-HEX-K22"},
    {"31x21-GR-6001-EED", fog},
}};

} // namespace

Recipe Level::recipe() const
{
    return recipeFromCode(QLatin1String(code));
}

std::span<const Level> allLevels()
{
    return ladder;
}

std::optional<int> levelOfCode(const QString &code)
{
    const auto found = std::find_if(ladder.begin(), ladder.end(), [&](const Level &level) {
        return code == QLatin1String(level.code);
    });
    return found == ladder.end() ? std::nullopt : std::optional(int(found - ladder.begin()));
}

int starsFor(qint64 moves, qint64 fewestMoves, bool hadFog, bool wasHelped)
{
    // One step aside and back is never held against anybody.
    const qint64 counted = (hadFog ? moves / 2 : moves) - 2;
    if (10 * counted <= 11 * fewestMoves && !wasHelped)
        return 3;
    return 2 * counted <= 3 * fewestMoves ? 2 : 1;
}
