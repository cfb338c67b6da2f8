#include "formats/text/BlockText.h"

#include "core/Limits.h"
#include "formats/BlockGrid.h"
#include "formats/text/Marks.h"
#include "formats/text/NotAMaze.h"
#include "formats/text/RowFields.h"
#include "formats/text/StatedEnds.h"
#include "formats/text/SymbolGrid.h"
#include "formats/text/WallBits.h"

namespace {

/// How usual a symbol is as a wall, or below zero as the floor.
double customOfSymbol(const QString &name)
{
    constexpr std::array<std::pair<QStringView, double>, 6> usual{{{u"#%█■▓⬛", 14},
                                                                   {u"X@│┃║─━═", 8},
                                                                   {u"*W|+=", 3},
                                                                   {u"1", 1},
                                                                   {u"O-_□░⬜", -6},
                                                                   {u" .·", -8}}};
    for (const auto &[symbols, points] : usual) {
        if (name.size() == 1 && symbols.contains(name))
            return points;
    }
    return 0;
}

class BlockReader
{
public:
    BlockReader(MazeText &text, const ReadOptions &options, const Progress &progress)
        : m_text(text)
        , m_options(options)
    {
        for (const QString &wall : options.walls) {
            if (wall != u"none")
                m_givenWalls += text.symbols().codeOf(symbolOfToken(wall));
        }
        m_found =
            findSymbolGrid(text, m_givenWalls.empty() ? char(0) : m_givenWalls.front(), progress);
        m_blocks.grid = checkedGrid(m_found.width, std::ssize(m_found.rows));
        countSymbols();
    }

    Candidates read()
    {
        if (m_options.hasCosts)
            return {withCosts()};
        Candidate common;
        common.notes = m_found.notes;
        common.wallsDoubt = m_found.doubt;

        requireFewSymbols();
        const Marks marks = findMarks(common);
        for (const char symbol : m_held) {
            const QString name = m_text.symbols().nameOf(symbol);
            // A few letters are keys, ghosts or coins sooner than walls.
            constexpr double itemCustom = -3;
            const bool isItem = isLetter(symbol) && count(symbol) <= 4 && customOfSymbol(name) == 0;
            if (!marks.has(symbol))
                m_blocks.materials.append(
                    {symbol, name, count(symbol), isItem ? itemCustom : customOfSymbol(name)});
        }
        notePadding(common);
        if (!m_options.walls.isEmpty())
            return {withGivenWalls(common)};

        if (!looksLikeCosts(marks))
            return m_blocks.withLikelyWalls(common);
        Candidate costs = withCosts();
        costs.wallsDoubt = common.wallsDoubt =
            Text::tr("Its numbers may be costs, or walls and marks.");
        return m_blocks.withLikelyWalls(common) << costs;
    }

private:
    qint64 count(char symbol) const { return m_counts[uchar(symbol)]; }

    void countSymbols()
    {
        // Four tables, because counting the same symbol twice in a row makes the processor wait.
        std::array<SymbolCounts, 4> partial{};
        for (const Line &row : m_found.rows) {
            m_blocks.rows.push_back(row.text);
            for (std::size_t x = 0; x < row.text.size(); ++x)
                ++partial[x % partial.size()][uchar(row.text[x])];
            m_padding += m_found.width - std::ssize(row.text);
            m_shortRows += int(std::ssize(row.text) < m_found.width);
        }
        for (int symbol = 0; symbol < std::ssize(m_counts); ++symbol) {
            for (const SymbolCounts &part : partial)
                m_counts[symbol] += part[symbol];
            if (m_counts[symbol] > 0 || (symbol == ' ' && m_padding > 0))
                m_held += char(symbol);
        }
        m_hasSpaces = count(' ') > 0;
        m_counts[' '] += m_padding;
        std::stable_sort(m_held.begin(), m_held.end(),
                         [this](char a, char b) { return count(a) > count(b); });
    }

    bool isAllDigits() const
    {
        return std::all_of(m_held.begin(), m_held.end(),
                           [](char symbol) { return isDigit(symbol) || isOneOf(symbol, "SG"); });
    }

    /// A maze is nearly all wall and floor; a table of figures or a program is not.
    void requireFewSymbols() const
    {
        const qint64 cells = m_blocks.grid.cellCount();
        qint64 inFirstFour = 0;
        for (const char symbol : m_held.substr(0, 4))
            inFirstFour += count(symbol);
        // Many bars are a table, or a maze of lines in a style that is not known.
        const bool isLineArt = !isOneOf('|', m_givenWalls) && count('|') * 20 > cells
                               && (count('-') + count('_') > 0 || count('|') * 5 > cells);
        const bool isVaried =
            (inFirstFour - m_padding) * 4 < (cells - m_padding) * 3 && !isAllDigits();
        const bool isTable = m_held.size() > 12 && isDigit(m_held[1]) && !isAllDigits();
        if (isLineArt || isVaried || isTable || m_padding * 4 > cells * 3 + 20 || cells < 2)
            throw Error(Text::tr("No maze was found in the text."));
        if (m_blocks.grid.height() == 1 && cells >= 16 && m_held.size() > 1
            && count(m_held[1]) * 8 > cells && m_options.walls.isEmpty())
            throw Error(Text::tr("It has only one row. A grid needs a line for each of its rows."));
    }

    /// The symbols that may be marks: not the wall, and not the floor.
    SymbolCounts markCounts() const
    {
        SymbolCounts counts = m_counts;
        int background = 0;
        for (const char symbol : m_held.substr(0, 2)) {
            // Pacman's food is both the goal and most of the floor.
            if (count(symbol) > 2 && !(symbol == '.' && count('%') > 0)) {
                counts[uchar(symbol)] = 0;
                ++background;
            }
        }
        for (const char symbol : m_held) {
            const bool isUsualMaterial =
                symbol == '0' || customOfSymbol(m_text.symbols().nameOf(symbol)) != 0;
            const bool isFood = symbol == '.' && count('P') > 0;
            if (symbol == ' ' || isOneOf(symbol, m_givenWalls)
                || (background < 2 && isUsualMaterial && !isFood))
                counts[uchar(symbol)] = 0;
        }
        return counts;
    }

    Marks findMarks(Candidate &common) const
    {
        Marks marks = chooseMarks(markCounts());
        if (count('%') > 0 && count('P') == 1 && count('S') == 0) {
            marks = {'P', count('.') > 0 ? '.' : char(0)};
            if (marks.goal == 0)
                common.endsDoubt = Text::tr(
                    "It is a Pacman layout without food, so it has no goal. “G” is a ghost.");
        }
        collect(marks, common);
        return marks;
    }

    void collect(const Marks &marks, Candidate &candidate) const
    {
        MarkCollector collector(marks, m_text.symbols(), m_options, candidate);
        for (const char symbol : m_held) {
            for (int y = 0; marks.has(symbol) && y < m_blocks.grid.height(); ++y) {
                const Line &row = m_found.rows[y];
                for (std::size_t x = 0; (x = row.text.find(symbol, x)) != std::string_view::npos;
                     ++x)
                    collector.add(symbol, m_blocks.grid.cellAt(int(x), y), row);
            }
        }
        readStatedEnds(m_text.lines(), m_found.rows.front().number, m_found.rows.back().number,
                       m_blocks.grid, candidate);
    }

    /// Editors trim spaces, so short rows are no surprise where spaces are a material.
    void notePadding(Candidate &common) const
    {
        if (m_shortRows == 0 || isOneOf(' ', m_givenWalls))
            return;
        common.notes.append(
            Text::tr("%Ln short row(s) were padded with free cells.", nullptr, m_shortRows));
        if (!m_hasSpaces && m_blocks.materials.size() > 2 && common.wallsDoubt.isEmpty())
            common.wallsDoubt = Text::tr("Its rows differ in length.");
    }

    Candidate withGivenWalls(const Candidate &common) const
    {
        for (const char wall : m_givenWalls) {
            if (count(wall) == 0)
                throw Error(
                    Text::tr("The maze has no %1. Its symbols are %2.")
                        .arg(m_text.symbols().listOf({&wall, 1}), m_text.symbols().listOf(m_held)));
        }
        return m_blocks.withWalls(m_givenWalls, common);
    }

    bool looksLikeCosts(const Marks &marks) const
    {
        const auto costly = std::count_if(m_held.begin(), m_held.end(), [&](char symbol) {
            return isDigit(symbol) && symbol > '1' && !marks.has(symbol);
        });
        const bool hasOnlyDigitMarks = isDigit(marks.start) && m_blocks.materials.size() < 2;
        return isAllDigits()
               && ((costly > int(isDigit(marks.start) && isDigit(marks.goal))
                    && m_blocks.materials.size() > 2)
                   || hasOnlyDigitMarks);
    }

    Candidate withCosts() const
    {
        Candidate candidate;
        candidate.notes = m_found.notes;
        std::array<CellData, 256> dataOfSymbol{};
        for (const char symbol : m_held) {
            if (!isDigit(symbol) && !isOneOf(symbol, "SG"))
                throw Error(
                    Text::tr("Costs are 1 to 9, and 0 for a solid cell, but the matrix has %1.")
                        .arg(m_text.symbols().listOf({&symbol, 1})));
            dataOfSymbol[uchar(symbol)] = CellData({}, isDigit(symbol) ? symbol - '0' : 1);
        }
        candidate.maze = m_blocks.mazeOf(dataOfSymbol);
        candidate.label = Text::tr("Costs");
        candidate.options = QStringLiteral("--costs");
        candidate.border = Border::Open;
        collect({count('S') > 0 ? 'S' : char(0), count('G') > 0 ? 'G' : char(0)}, candidate);
        return candidate;
    }

    MazeText &m_text;
    const ReadOptions &m_options;
    std::string m_givenWalls;
    SymbolGrid m_found;
    BlockGrid m_blocks;
    SymbolCounts m_counts{};
    std::string m_held; ///< the symbols of the grid, the commonest first
    qint64 m_padding = 0;
    int m_shortRows = 0;
    bool m_hasSpaces = false;
};

} // namespace

Candidates readBlockText(MazeText &text, const ReadOptions &options, const Progress &progress)
{
    if (options.walls.isEmpty() && !options.hasCosts) {
        if (const std::optional<Candidate> bits = readWallBits(text, progress.part(0, 0.1)))
            return {*bits};
        if (const std::optional<QString> kind = otherKindOf(text))
            throw Error(*kind);
    }
    return BlockReader(text, options, progress).read();
}
