#include "formats/text/SymbolGrid.h"

#include "formats/text/RowFields.h"
#include "formats/text/SourceLiteral.h"

#include <map>
#include <set>
#include <span>

namespace {

/// The letters that mazes are drawn with.
constexpr std::string_view mazeLetters = "XOSGEFABP";

/// Whether a line holds a word of at least `length` letters that is not made of maze letters.
bool hasWord(std::string_view text, char wall, std::size_t length)
{
    for (std::size_t begin = 0; begin < text.size(); ++begin) {
        std::size_t end = begin;
        while (end < text.size() && isLetter(text[end]))
            ++end;
        if (end - begin < length) {
            begin = end;
            continue;
        }
        std::array<bool, 26> holds{};
        for (; begin < end; ++begin)
            holds[text[begin] - 'A'] = true;
        std::size_t distinct = 0;
        std::size_t foreign = 0;
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            distinct += std::size_t(holds[letter - 'A']);
            foreign +=
                std::size_t(holds[letter - 'A'] && letter != wall && !isOneOf(letter, mazeLetters));
        }
        if (distinct >= std::min<std::size_t>(length, 3) && foreign >= length / 2)
            return true;
    }
    return false;
}

/// Knows a row by its length and its few symbols, whatever letters those are.
class RowShape
{
public:
    explicit RowShape(const Lines &rows)
    {
        std::array<std::pair<qint64, char>, 256> counts{};
        qint64 total = 0;
        for (const Line &row : sampleOf(rows)) {
            for (const char symbol : row.text)
                counts[uchar(symbol)] = {counts[uchar(symbol)].first + 1, symbol};
            total += std::ssize(row.text);
        }
        std::partial_sort(counts.begin(), counts.begin() + 2, counts.end(), std::greater<>());
        if (rows.size() > 2 && (counts[0].first + counts[1].first) * 2 > total)
            m_symbols = {counts[0].second, counts[1].second};
        m_length = rows.empty() ? 0 : rows[rows.size() / 2].text.size();
    }

    bool fits(std::string_view text) const
    {
        int usual = 0;
        for (const char symbol : text)
            usual += int(symbol == m_symbols[0]) + int(symbol == m_symbols[1]);
        return text.size() == m_length && usual * 3 >= std::ssize(text) * 2;
    }

private:
    std::array<char, 2> m_symbols{};
    std::size_t m_length = 0;
};

/// Drops lines from both ends for as long as `isExtra` says so.
template<typename Test>
void trimEnds(Lines &lines, Test isExtra)
{
    lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end(), isExtra));
    lines.erase(std::find_if_not(lines.rbegin(), lines.rend(), isExtra).base(), lines.end());
}

/// A handout may number its rows in the margin.
void removeMarginNumbers(Lines &rows)
{
    std::size_t margin = 0;
    std::optional<qint64> expected;
    for (const Line &row : rows) {
        const std::size_t end =
            row.text.find_first_not_of("0123456789", row.text.find_first_not_of(' '));
        const std::vector<qint64> number = numbersIn(row.text.substr(0, end));
        if (number.size() != 1 || number.front() != expected.value_or(number.front())
            || row.text.find_first_of("0123456789,;", end) != std::string_view::npos)
            return;
        expected = number.front() + 1;
        margin = std::max(margin, std::min(end, row.text.size()));
    }
    for (Line &row : std::span(rows).first(rows.size() > 2 ? rows.size() : 0))
        row.text.remove_prefix(std::min(margin, row.text.size()));
}

/// Tells rows from the other lines at their two ends, by the symbols that rows are mostly made of.
class RowJudge
{
public:
    RowJudge(const Lines &rows, char wall)
        : m_wall(wall)
    {
        std::array<std::size_t, 256> linesWith{};
        std::map<std::size_t, int> lengths;
        const std::span<const Line> sample = sampleOf(rows);
        for (const Line &row : sample) {
            std::array<bool, 256> holds{};
            for (const char symbol : row.text)
                linesWith[uchar(symbol)] += std::size_t(!std::exchange(holds[uchar(symbol)], true));
            ++lengths[withoutIndent(row.text).size()];
        }
        for (std::size_t symbol = 0; symbol < linesWith.size(); ++symbol)
            m_isCommon[symbol] = linesWith[symbol] >= std::min<std::size_t>(2, sample.size())
                                 && linesWith[symbol] * 3 >= sample.size();
        m_usualLength =
            std::max_element(lengths.rbegin(), lengths.rend(), [](const auto &a, const auto &b) {
                return a.second < b.second;
            })->first;
    }

    /// A rule, a size line, column numbers or a comment.
    bool isForeign(std::string_view row) const
    {
        const bool isFullLength = withoutIndent(row).size() == m_usualLength;
        constexpr std::string_view walls = "#%X*";
        const bool hasCommonWall = std::any_of(
            walls.begin(), walls.end(), [this](char wall) { return m_isCommon[uchar(wall)]; });
        std::size_t usual = 0;
        std::size_t foreign = 0;
        bool hasStrayDigit = false;
        for (const char symbol : row) {
            const bool isUsual = m_isCommon[uchar(symbol)] || symbol == m_wall
                                 || (isFullLength && symbol == '.')
                                 || (!hasCommonWall && isOneOf(symbol, walls));
            usual += std::size_t(isUsual && symbol != ' ');
            foreign += std::size_t(!isUsual && symbol != ' ' && !isOneOf(symbol, mazeLetters));
            hasStrayDigit = hasStrayDigit || (!isUsual && (isDigit(symbol) || uchar(symbol) > 127));
        }
        const bool isBorder =
            isFullLength && row.find_first_not_of(" .01") == std::string_view::npos;
        const bool isAllDifferent = row.size() >= 5 && (!isFullLength || !isOneOf('S', row))
                                    && std::set(row.begin(), row.end()).size() == row.size();
        return !isBorder
               && (foreign > usual || isAllDifferent
                   || (hasStrayDigit && !isFullLength && foreign * 3 >= usual));
    }

    /// Far too short for a row, although made of the same symbols.
    bool isStub(std::string_view row) const
    {
        return withoutIndent(row).size() <= 2 && m_usualLength > 4
               && row.find_first_of(mazeLetters.substr(2)) == std::string_view::npos;
    }

private:
    std::array<bool, 256> m_isCommon{};
    std::size_t m_usualLength = 0;
    char m_wall;
};

/// Returns its width.
std::size_t removeIndent(Lines &rows)
{
    std::size_t indent = std::string_view::npos;
    for (const Line &row : rows)
        indent = std::min(indent, row.text.find_first_not_of(" \t"));
    for (Line &row : rows)
        row.text.remove_prefix(std::min(indent, row.text.size()));
    return indent;
}

/// Blank lines between rows mean nothing, but: spaces that fill a whole row are a row, so is a line
/// amid nothing but wall, and a gap between two walls parts two mazes. Where rows may begin with a
/// space, an empty line may be a row that an editor trimmed.
void readBlankLines(const MazeText &text, SymbolGrid &grid, std::size_t indent)
{
    const Lines &rows = grid.rows;
    if (rows.back().number - rows.front().number >= 2 * (std::ssize(rows) - 1))
        return;
    const auto isWall = [&](const Line &row) {
        return std::count(row.text.begin(), row.text.end(),
                          row.text.empty() ? ' ' : row.text.front())
                       + 2
                   >= grid.width
               && grid.width > 4 && isOneOf(row.text.front(), "#%X*1");
    };
    const bool hasSpaces = std::any_of(rows.begin(), rows.end(),
                                       [](const Line &row) { return isOneOf(' ', row.text); });
    const bool isAllWall = std::all_of(rows.begin(), rows.end(), [&](const Line &row) {
        return row.text == rows.front().text && isWall(row);
    });
    const bool hasLeftWall =
        std::count_if(rows.begin(), rows.end(),
                      [](const Line &row) { return row.text.starts_with(' '); })
            <= 1
        && std::count_if(rows.begin(), rows.end(), [&](const Line &row) {
               return std::ssize(row.text) < grid.width;
           }) <= 1;
    Lines all{rows.front()};
    for (const Line &row : std::span(rows).subspan(1)) {
        const Line above = all.back();
        for (int number = above.number + 1; number < row.number; ++number) {
            if (isAllWall || (hasSpaces && text.blankWidth(number) == indent + grid.width))
                all.push_back({{}, number});
            else if (hasSpaces && !hasLeftWall)
                grid.doubt =
                    Text::tr("Line %1 is empty, and may be a row of free cells.").arg(number);
        }
        if (row.number > all.back().number + 1 && isWall(above) && isWall(row))
            throw row.error(Text::tr("A second maze seems to begin here. A file holds one maze."));
        all.push_back(row);
    }
    grid.rows = std::move(all);
}

/// Names a line that was taken for a title, although it borders on the rows and is mostly made of
/// their symbols.
void noteDoubtfulNeighbours(const MazeText &text, SymbolGrid &grid)
{
    std::string symbols(grid.rows.front().text.substr(0, 200));
    symbols += grid.rows[grid.rows.size() / 2].text.substr(0, 200);
    for (const Line &line : text.lines()) {
        if (line.number != grid.rows.front().number - 1
            && line.number != grid.rows.back().number + 1)
            continue;
        const auto familiar = std::count_if(line.text.begin(), line.text.end(), [&](char symbol) {
            return symbol != ' ' && isOneOf(symbol, symbols);
        });
        if (grid.width > 4 && familiar * 3 >= qint64(grid.width) * 2)
            grid.notes.append(
                grid.doubt = Text::tr("Line %1 was left out, although it looks much like a row.")
                                 .arg(line.number));
    }
}

/// Spreadsheets and data frames number their rows.
void removeRowNumbers(Lines &rows, SymbolTable &symbols)
{
    constexpr std::size_t enough = 5;
    const auto numberOf = [&](std::size_t row) {
        return rows[row].text.empty() ? QString() : symbols.nameOf(rows[row].text.front());
    };
    for (std::size_t row = 0; row < enough; ++row) {
        if (row >= rows.size()
            || numberOf(row) != QString::number(numberOf(0).toInt() + qint64(row)))
            return;
    }
    for (Line &row : rows)
        row.text.remove_prefix(std::min<std::size_t>(1, row.text.size()));
}

/// A size line that has the width right and promises more rows shows that the file is cut off.
void checkAgainstSizeLine(const MazeText &text, const SymbolGrid &grid)
{
    for (auto line = text.lines().begin(); line->number < grid.rows.front().number; ++line) {
        const std::vector<qint64> size = numbersIn(line->text);
        if (size.size() != 2 || (size[0] != grid.width && size[1] != grid.width))
            continue;
        if (const qint64 promised = size[0] + size[1] - grid.width;
            promised > std::ssize(grid.rows))
            throw grid.rows.back().error(
                Text::tr("The file ends after %1 of its %2 rows. It may be cut off.")
                    .arg(grid.rows.size())
                    .arg(promised));
    }
}

/// A line of two numbers is a size line if the rest has that size.
bool beginsWithOwnSize(const MazeText &text, const Lines &rows)
{
    const auto first =
        std::find_if(text.lines().begin(), text.lines().end(),
                     [&](const Line &line) { return line.number == rows.front().number; });
    const std::vector<qint64> size = numbersIn(first->text);
    return rows.size() > 2 && size.size() == 2
           && std::multiset(size.begin(), size.end())
                  == std::multiset<qint64>{std::ssize(rows) - 1, std::ssize(rows[1].text)};
}

} // namespace

SymbolGrid findSymbolGrid(MazeText &text, char wall, const Progress &progress)
{
    SymbolGrid grid;
    Lines &rows = grid.rows = rowsOfLiteral(text);
    const auto requireRows = [&] {
        if (rows.empty())
            throw Error(Text::tr("No maze was found in the text."));
    };
    const bool hasDigits = holdsForMost(
        rows, [](std::string_view row) { return std::any_of(row.begin(), row.end(), isDigit); });
    const bool hasDashes = holdsForMost(
        rows, [](std::string_view row) { return isOneOf('-', row) || isOneOf('_', row); });
    requireRows();
    const RowShape shape(rows);
    const std::string_view middle = rows[rows.size() / 2].text;
    trimEnds(rows, [&](const Line &line) {
        const bool isRule =
            line.text.find_first_not_of(hasDashes ? "`=~ \t" : "`=~ \t-_") == std::string_view::npos
            && !isOneOf(wall, line.text);
        const bool isSizeLine = !hasDigits && !isDigit(wall) && !numbersIn(line.text).empty();
        return isRule ? line.text.empty() || !shape.fits(line.text)
                            || !isOneOf(line.text.back(), middle)
                      : !shape.fits(line.text) && (isSizeLine || hasWord(line.text, wall, 2));
    });
    requireRows();
    for (const Line &row : rows) {
        progress.report(row.number, qint64(2) * rows.back().number);
        if (!shape.fits(row.text) && hasWord(row.text, wall, 4))
            throw row.error(Text::tr("There are words here, where a row of a maze was expected."));
    }

    removeMarginNumbers(rows);
    const Spacing spacing = spacingOf(rows);
    for (Line &row : std::span(rows).first(spacing.separator != 0 ? rows.size() : 0)) {
        progress.report(qint64(rows.back().number) + row.number, qint64(2) * rows.back().number);
        row.text = asCells(text, row.text, spacing.separator);
    }
    if (beginsWithOwnSize(text, rows))
        rows.erase(rows.begin());
    const RowJudge judge(rows, wall);
    const RowShape cellShape(rows);
    trimEnds(rows, [&](const Line &row) {
        const bool isForeign =
            row.text.empty() || (!cellShape.fits(row.text) && judge.isForeign(row.text));
        if (!isForeign && judge.isStub(row.text))
            grid.notes.append(Text::tr("Line %1 was left out, because it is too short for a row.")
                                  .arg(row.number));
        return isForeign || judge.isStub(row.text);
    });
    requireRows();
    if (spacing.separator != 0)
        removeRowNumbers(rows, text.symbols());
    const std::size_t indent = removeIndent(rows);

    for (Line &row : rows) {
        if (isOneOf('\t', row.text))
            throw row.error(
                Text::tr("There is a tab here, and it is not clear how many cells it stands for."));
        if (spacing.isEveryOtherColumn)
            row.text = everyOtherColumn(text, row);
        grid.width = std::max(grid.width, int(row.text.size()));
    }
    readBlankLines(text, grid, indent);
    noteDoubtfulNeighbours(text, grid);
    checkAgainstSizeLine(text, grid);
    return grid;
}
