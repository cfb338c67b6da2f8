#include "formats/text/RowFields.h"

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
    bool hasRunOfWall = false;
    for (const Line &line : sampleOf(lines)) {
        forEachToken(line.text, ' ', [&](std::string_view token) {
            ++tokens;
            singles += int(token.size() == 1);
            numbers += int(isDigit(token.back()) || (token.size() > 1 && isDigit(token.front())));
            hasRunOfWall = hasRunOfWall
                           || (token.size() >= 3
                               && token.find_first_not_of(token.front()) == std::string_view::npos);
        });
    }
    const bool isNumeric = numbers * 10 >= tokens * 7;
    if (hasRunOfWall || tokens < 2 * std::ssize(sampleOf(lines))
        || (!isNumeric && singles * 10 < tokens * 9))
        return {};
    const bool hasBlanks = std::any_of(lines.begin(), lines.end(), [](const Line &line) {
        return withoutIndent(line.text).find("   ") != std::string_view::npos;
    });
    const bool isEvenlySpread = std::all_of(lines.begin(), lines.end(), [&](const Line &line) {
        return line.text.size() == lines.front().text.size()
               && withoutIndent(line.text).find("  ") == 1;
    });
    return hasBlanks && !isNumeric && !isEvenlySpread ? Spacing{0, true} : Spacing{' '};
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
    bool isNumber = false;
    const double value = token.toDouble(&isNumber);
    return isNumber ? QString::number(value) : token.toUpper();
}
