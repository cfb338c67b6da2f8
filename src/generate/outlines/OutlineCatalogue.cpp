#include "generate/outlines/OutlineCatalogue.h"

#include "core/Catalogue.h"

#include <mutex>

namespace {

constexpr std::array outlineRows{
    OutlineInfo{"heart", QT_TRANSLATE_NOOP("Text", "Heart"),
                "E 27 31 25 25;p 8 47 50 94 92 47 50 30"},
    OutlineInfo{"star", QT_TRANSLATE_NOOP("Text", "Star"), "P 50 1 65 33 100 38 74 62 81 97 50 80"},
    OutlineInfo{"disc", QT_TRANSLATE_NOOP("Text", "Disc"), "e 50 50 50 50"},
    OutlineInfo{"diamond", QT_TRANSLATE_NOOP("Text", "Diamond"), "p 50 0 100 50 50 100 0 50"},
    OutlineInfo{"moon", QT_TRANSLATE_NOOP("Text", "Moon"), "e 50 50 50 50;-e 76 38 38 38"},
    OutlineInfo{"cat", QT_TRANSLATE_NOOP("Text", "Cat"),
                "e 50 59 46 37;P 7 48 10 4 44 26;-E 32 54 6 8;-p 43 68 57 68 50 77"},
    OutlineInfo{"fish", QT_TRANSLATE_NOOP("Text", "Fish"),
                "e 39 50 39 25;p 66 50 100 23 93 50 100 77;p 28 28 54 13 60 32;p 34 72 52 85 56 "
                "68;-e 18 44 4 4"},
    OutlineInfo{"butterfly", QT_TRANSLATE_NOOP("Text", "Butterfly"),
                "e 50 52 7 30;E 21 29 21 21;P 36 14 50 44 50 56 16 49;E 28 69 17 17;P 50 50 22 53 "
                "42 78;-E 20 28 6 6"},
    OutlineInfo{"rabbit", QT_TRANSLATE_NOOP("Text", "Rabbit"),
                "e 50 72 33 28;E 34 28 11 28;-E 37 68 4 5"},
    OutlineInfo{"tree", QT_TRANSLATE_NOOP("Text", "Tree"),
                "P 50 0 75 31 64 31 86 58 73 58 97 86 59 86 59 100 50 100"},
    OutlineInfo{
        "house", QT_TRANSLATE_NOOP("Text", "House"),
        "P 50 2 100 47 88 47 88 96 50 96;p 68 8 81 8 81 40 68 40;-p 42 70 58 70 58 97 42 97"},
    OutlineInfo{"rocket", QT_TRANSLATE_NOOP("Text", "Rocket"),
                "P 50 0 61 10 68 24 71 42 70 58 86 76 86 98 64 82 59 90 50 90;-e 50 36 7 7"},
};

constexpr int pixelsPerUnit = 10;
constexpr int sheetSide = 100 * pixelsPerUnit;

/// Where the middle line of a row of pixels enters and leaves a part, from left to right.
QList<int> crossingsOf(bool isEllipse, const QList<int> &numbers, int row)
{
    if (isEllipse) {
        const qint64 down = 2 * (row - numbers[1]) + 1;
        const qint64 wide = numbers[2];
        const qint64 high = 2 * qint64(numbers[3]);
        int half = 0;
        while (high * high * (2 * half + 1) * (2 * half + 1)
               < 4 * wide * wide * (high * high - down * down))
            ++half;
        return {numbers[0] - half, numbers[0] + half};
    }
    QList<int> crossings;
    QPoint from(numbers[numbers.size() - 2], numbers.last());
    for (qsizetype i = 0; i < numbers.size(); i += 2) {
        const QPoint to(numbers[i], numbers[i + 1]);
        if ((from.y() <= row) != (to.y() <= row))
            crossings.append(from.x()
                             + (to.x() - from.x()) * (2 * (row - from.y()) + 1)
                                   / (2 * (to.y() - from.y())));
        from = to;
    }
    std::sort(crossings.begin(), crossings.end());
    return crossings;
}

Outline drawnOutline(const OutlineInfo &info)
{
    QBitArray pixels(qsizetype(sheetSide) * sheetSide);
    for (const QByteArray &part : QByteArray(info.figure).split(';')) {
        QByteArrayList words = part.split(' ');
        const QByteArray kind = words.takeFirst();
        QList<int> numbers;
        for (const QByteArray &word : std::as_const(words))
            numbers.append(word.toInt() * pixelsPerUnit);
        for (int row = 0; row < sheetSide; ++row) {
            const auto fill = [&](int from, int to) {
                pixels.fill(!kind.startsWith('-'), row * sheetSide + from,
                            row * sheetSide + std::min(to, sheetSide));
            };
            const QList<int> crossings = crossingsOf(kind.toLower().endsWith('e'), numbers, row);
            for (qsizetype i = 0; i < crossings.size(); i += 2) {
                fill(crossings[i], crossings[i + 1]);
                if (kind != kind.toLower())
                    fill(sheetSide - crossings[i + 1], sheetSide - crossings[i]);
            }
        }
    }
    return {{sheetSide, sheetSide}, pixels, info.id};
}

} // namespace

QString OutlineInfo::name() const
{
    return Text::tr(untranslatedName);
}

Outline OutlineInfo::outline() const
{
    static std::array<std::optional<Outline>, outlineRows.size()> drawn;
    static std::array<std::once_flag, outlineRows.size()> flags;
    const auto index = std::size_t(this - outlineRows.data());
    std::call_once(flags[index], [&] { drawn[index] = drawnOutline(*this); });
    return *drawn[index];
}

std::span<const OutlineInfo> allOutlines()
{
    return outlineRows;
}

const OutlineInfo &outlineById(const QString &id)
{
    return rowById(allOutlines(), id,
                   Text::tr("There is no outline or picture “%1”. The outlines are: %2."));
}
