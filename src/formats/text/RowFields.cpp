#include "formats/text/RowFields.h"

#include <map>

namespace {

/// Calls `visit` with each field, stripped of brackets and quotes. A space as the separator stands
/// for any run of white space.
template<typename Visit>
void forEachToken(std::string_view text, char separator, Visit visit)
{
    for (std::size_t begin = 0; begin <= text.size();) {
        std::size_t end = begin;
        while (end < text.size() && text[end] != separator
               && (separator != ' ' || text[end] != '\t'))
            ++end;
        std::string_view token = text.substr(begin, end - begin);
        if (token.size() != 1 || !isDigit(token.front())) {
            token.remove_prefix(std::min(token.size(), token.find_first_not_of(bracketsAndQuotes)));
            token = token.substr(0, token.find_last_not_of("[]{}()\"' \t,;") + 1);
        }
        if (!token.empty() || separator != ' ')
            visit(token);
        begin = end + 1;
    }
}

bool isRun(std::string_view token)
{
    return token.size() >= 3 && token.find_first_not_of(token.front()) == std::string_view::npos;
}

bool hasOddColumnsEmpty(std::span<const Line> lines)
{
    std::array<qint64, 2> symbols{};
    for (const Line &line : lines) {
        for (std::size_t column = 0; column < line.text.size(); ++column)
            symbols[column % 2] += int(!isOneOf(line.text[column], " \t"));
    }
    return std::min(symbols[0], symbols[1]) * 20 <= std::max(symbols[0], symbols[1]);
}

} // namespace

Spacing spacingOf(const Lines &lines)
{
    for (const char separator : {',', ';', '\t'}) {
        if (holdsForMost(lines, [&](std::string_view text) {
                return isOneOf(separator, withoutIndent(text).substr(
                                              0, withoutIndent(text).find_last_not_of(",;") + 1));
            }))
            return {separator};
    }
    qint64 tokens = 0;
    qint64 singles = 0;
    qint64 numbers = 0;
    std::map<qint64, qint64> linesWithTokens;
    bool hasRunOfWall = false;
    const std::span<const Line> sample = sampleOf(lines);
    for (const Line &line : sample) {
        const qint64 before = tokens;
        forEachToken(line.text, ' ', [&](std::string_view token) {
            ++tokens;
            singles += int(token.size() == 1);
            numbers += int(isDigit(token.back()) || (token.size() > 1 && isDigit(token.front())));
            hasRunOfWall = hasRunOfWall || isRun(token);
        });
        ++linesWithTokens[tokens - before];
    }
    // In an open room, only the top and the bottom show that the walls have no spaces between them.
    for (const Line &edge : {lines.front(), lines.back()})
        hasRunOfWall =
            hasRunOfWall
            || (isRun(withoutIndent(edge.text).substr(0, 3))
                && isOneOf(withoutIndent(edge.text).front(), sample[sample.size() / 2].text));
    const bool isNumeric = numbers * 10 >= tokens * 7;
    if (hasRunOfWall || tokens < 2 * std::ssize(sample)
        || (!isNumeric && singles * 10 < tokens * 9))
        return {};
    const bool hasEqualRows =
        std::any_of(linesWithTokens.begin(), linesWithTokens.end(),
                    [&](const auto &entry) { return entry.second * 3 >= std::ssize(sample) * 2; });
    const bool hasBlanks = std::any_of(sample.begin(), sample.end(), [](const Line &line) {
        return withoutIndent(line.text).find("   ") != std::string_view::npos;
    });
    const bool isEvenlySpread =
        std::all_of(sample.begin(), sample.end(),
                    [&](const Line &line) {
                        return line.text.size() == sample.front().text.size()
                               && withoutIndent(line.text).find("  ") == 1;
                    })
        && linesWithTokens.size() == 1;
    if (hasEqualRows && (!hasBlanks || isEvenlySpread || (isNumeric && linesWithTokens.size() < 4)))
        return {' '};
    return hasOddColumnsEmpty(sample) ? Spacing{0, true}
           : isNumeric && !hasBlanks  ? Spacing{' '}
                                      : Spacing{};
}

std::string_view asCells(MazeText &text, std::string_view row, char separator)
{
    std::string cells;
    forEachToken(row, separator, [&](std::string_view token) {
        if (token.size() <= 1) [[likely]] {
            cells += token.empty() ? ' ' : token.front();
            return;
        }
        QString name;
        for (const char code : token)
            name += text.symbols().nameOf(code);
        cells += text.symbols().codeOf(symbolOfToken(name));
    });
    cells.resize(cells.find_last_not_of(' ') + 1);
    return text.keep(std::move(cells));
}

std::string_view everyOtherColumn(MazeText &text, const Line &row)
{
    std::string cells;
    for (std::size_t column = 0; column < row.text.size(); ++column) {
        if (column % 2 == 0)
            cells += row.text[column];
        else if (row.text[column] != ' ')
            throw row.outOfLine(qint64(column));
    }
    return text.keep(std::move(cells));
}

QString symbolOfToken(const QString &token)
{
    const QString name = token.toUpper();
    if (name == u"TRUE" || name == u"FALSE")
        return QString::number(int(name == u"TRUE"));
    bool isNumber = false;
    const double value = token.toDouble(&isNumber);
    return isNumber ? QString::number(value) : name;
}
