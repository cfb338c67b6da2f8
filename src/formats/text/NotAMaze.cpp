#include "formats/text/NotAMaze.h"

#include "formats/text/StatedEnds.h"

#include <set>

namespace {

/// Two or three numbers or short names a line, and more different ones than a maze has symbols.
bool looksLikeEdges(const Lines &lines)
{
    std::set<qint64> values;
    for (const Line &line : sampleOf(lines)) {
        for (const qint64 number : allNumbersIn(line.text))
            values.insert(number);
    }
    return lines.size() > 3 && values.size() > 3 && holdsForMost(lines, [](std::string_view text) {
               const std::size_t numbers = allNumbersIn(text).size();
               const bool hasPairs = numbers == 4 && std::count(text.begin(), text.end(), '(') == 2;
               return (numbers == 2 || numbers == 3 || hasPairs)
                      && text.find_first_not_of("0123456789 \t,;()->:") == std::string_view::npos;
           });
}

} // namespace

std::optional<QString> otherKindOf(const MazeText &text)
{
    const Lines &lines = text.lines();
    if (looksLikeEdges(lines))
        return Text::tr(
            "This looks like a list of edges or coordinates, and not like a grid of cells.");
    qint64 keys = 0;
    for (const Line &line : sampleOf(lines)) {
        for (std::size_t at = 0; (at = line.text.find("\":", at)) != std::string_view::npos; ++at)
            ++keys;
    }
    if (keys > 12 && isOneOf(withoutIndent(lines.front().text).front(), "{["))
        return Text::tr(
            "This looks like JSON in a layout of its own. Only an array of rows can be read.");
    return std::nullopt;
}
