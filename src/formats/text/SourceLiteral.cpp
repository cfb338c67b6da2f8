#include "formats/text/SourceLiteral.h"

#include <optional>

namespace {

/// Indented JSON gives each cell a line of its own, between lines that hold only a bracket.
Lines withRowsJoined(MazeText &text)
{
    const auto opensRow = [](const Line &line) { return withoutIndent(line.text) == "["; };
    if (std::count_if(text.lines().begin(), text.lines().end(), opensRow) < 3)
        return text.lines();
    Lines rows;
    std::optional<std::string> row;
    int opened = 0;
    for (const Line &line : text.lines()) {
        if (opensRow(line)) {
            row.emplace();
            opened = line.number;
        } else if (row && withoutIndent(line.text).starts_with(']'))
            rows.push_back({text.keep(*std::exchange(row, std::nullopt)),
                            rows.empty() ? opened : line.number});
        else if (row)
            *row += withoutIndent(line.text);
    }
    return rows;
}

/// What stands between the quotes of a line that is one string. Otherwise empty.
std::string_view quotedPart(std::string_view text)
{
    const std::size_t first = text.find_first_of("\"'");
    const std::size_t last = text.find_last_of("\"'");
    const bool isOneString = first < last && text.find(text[first], first + 1) == last
                             && text.find_first_not_of(bracketsAndQuotes) > first;
    return isOneString && text.find_first_not_of(",;]}) ", last + 1) == std::string_view::npos
               ? text.substr(first + 1, last - first - 1)
               : std::string_view();
}

/// The line with TRUE and FALSE as 1 and 0, so that they are not taken for words.
std::string_view withTruthAsDigits(MazeText &source, std::string_view text)
{
    QByteArray line(text.data(), qsizetype(text.size()));
    return source.keep(line.replace("TRUE", "1").replace("FALSE", "0").toStdString());
}

} // namespace

Lines rowsOfLiteral(MazeText &source)
{
    Lines rows;
    const Lines joined = withRowsJoined(source);
    const std::span<const Line> sample = sampleOf(joined);
    const bool hasTruths = std::any_of(sample.begin(), sample.end(), [](const Line &line) {
        return line.text.find("TRUE") != std::string_view::npos
               || line.text.find("FALSE") != std::string_view::npos;
    });
    for (Line line : joined) {
        if (hasTruths)
            line.text = withTruthAsDigits(source, line.text);
        if (const std::size_t comment = line.text.find("//");
            comment != std::string_view::npos && comment > 0)
            line.text = line.text.substr(0, line.text.find_last_not_of(" \t", comment - 1) + 1);
        // Looking for one symbol at a time is many times quicker than for any of several.
        const bool hasBrackets = isOneOf('[', line.text) || isOneOf('{', line.text);
        const std::size_t opening = hasBrackets ? line.text.find_last_of("[{", line.text.find(','))
                                                : std::string_view::npos;
        if (opening != std::string_view::npos && line.text.find_first_of("=(:") < opening)
            line.text.remove_prefix(opening);
        for (std::size_t end = 0;
             hasBrackets && (end = line.text.find_first_of("]}")) != std::string_view::npos;) {
            const std::size_t next = line.text.find_first_not_of(", ", end + 1);
            if (next == std::string_view::npos || !isOneOf(line.text[next], "[{"))
                break;
            rows.push_back({line.text.substr(0, end), line.number});
            line.text.remove_prefix(next);
        }
        if (line.text.find_first_not_of("[]{}(),; \t") != std::string_view::npos)
            rows.push_back(line);
    }

    if (holdsForMost(rows, [](std::string_view text) { return !quotedPart(text).empty(); })) {
        for (Line &row : rows)
            row.text = quotedPart(row.text).empty() ? row.text : quotedPart(row.text);
    }
    return rows;
}
