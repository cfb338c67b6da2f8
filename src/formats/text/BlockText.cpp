#include "formats/text/BlockText.h"

#include "core/Limits.h"
#include "formats/FoundEnds.h"
#include "formats/text/RowFields.h"
#include "formats/text/SymbolGrid.h"

namespace {

class BlockReader
{
public:
    BlockReader(MazeText &text, const ReadOptions &options, const Progress &progress)
        : m_symbols(text.symbols())
        , m_options(options)
        , m_wall(options.wall.isEmpty() ? char(0) : m_symbols.codeOf(symbolOfToken(options.wall)))
        , m_found(findSymbolGrid(text, m_wall, progress))
        , m_grid(checkedGrid(m_found.width, std::ssize(m_found.rows)))
    {
        for (const Line &row : m_found.rows) {
            for (const char symbol : row.text)
                ++m_counts[uchar(symbol)];
        }
        for (int symbol = 0; symbol < std::ssize(m_counts); ++symbol) {
            if (m_counts[symbol] > 0)
                m_held += char(symbol);
        }
        std::stable_sort(m_held.begin(), m_held.end(),
                         [this](char a, char b) { return count(a) > count(b); });
    }

    Reading read()
    {
        QStringList assumed = m_found.notes;
        requireFewSymbols();
        chooseWall(assumed);
        QList<Square> squares = walledSquares(m_grid);
        int shortRows = 0;
        for (int y = 0; y < m_grid.height(); ++y) {
            const std::string_view row = m_found.rows[y].text;
            Square *end = std::transform(
                row.begin(), row.end(), &squares[m_grid.cellAt(0, y)],
                [this](char symbol) { return symbol == m_wall ? Square::solid() : Square(); });
            std::fill_n(end, m_grid.width() - std::ssize(row),
                        m_wall == ' ' ? Square::solid() : Square());
            shortRows += int(std::ssize(row) < m_grid.width());
        }
        if (shortRows > 0 && m_wall != ' ')
            assumed.append(
                Text::tr("%Ln short row(s) were padded with free cells.", nullptr, shortRows));

        Reading reading{
            Maze::fromBlocks(m_grid, std::move(squares)), assumed, {}, m_symbols.nameOf(m_wall)};
        for (const char symbol : m_held.substr(0, 12))
            reading.symbols.append(m_symbols.nameOf(symbol));
        const std::string_view marks = chooseMarks();
        noteOtherSymbols(marks, reading.assumed);
        settleEnds(reading, m_options, {markedEnds(marks), endsAtOpenings(reading.maze)});
        return reading;
    }

private:
    qint64 count(char symbol) const { return m_counts[uchar(symbol)]; }
    bool holds(char symbol) const { return count(symbol) > 0 && symbol != m_wall; }

    /// A maze is nearly all wall and floor; a table of figures or a program is not.
    void requireFewSymbols() const
    {
        qint64 inFirstFour = 0;
        qint64 inRows = 0;
        for (std::size_t rank = 0; rank < m_held.size(); ++rank) {
            inFirstFour += rank < 4 ? count(m_held[rank]) : 0;
            inRows += count(m_held[rank]);
        }
        // Many bars are a table, or a maze of lines in a style that is not known.
        const bool isLineArt = m_wall != '|' && count('|') * 20 > inRows
                               && (count('-') > 0 || count('|') * 5 > inRows);
        if (isLineArt || inFirstFour * 4 < inRows * 3 || inRows * 4 < m_grid.cellCount()
            || inRows < 2)
            throw Error(Text::tr("No maze was found in the text."));
    }

    double borderShareOf(char symbol) const
    {
        const Lines &rows = m_found.rows;
        qint64 found = std::count(rows.front().text.begin(), rows.front().text.end(), symbol)
                       + std::count(rows.back().text.begin(), rows.back().text.end(), symbol);
        for (const Line &row : rows)
            found += int(row.text.starts_with(symbol)) + int(row.text.ends_with(symbol));
        return double(found) / (2 * (m_grid.width() + m_grid.height()));
    }

    void chooseWall(QStringList &assumed)
    {
        if (m_wall != 0 && count(m_wall) == 0)
            throw Error(Text::tr("The maze has no %1. Its symbols are %2.")
                            .arg(m_symbols.listOf({&m_wall, 1}), m_symbols.listOf(m_held)));
        if (m_wall != 0)
            return;
        // An earlier symbol yields only where it is clearly a mark: a later one makes the border.
        for (const QChar usual : QStringView(u"#%X*1█■▓⬛")) {
            const char code = m_symbols.codeOf(usual);
            if (count(code) > 0
                && (m_wall == 0 || (borderShareOf(code) > 0.8 && borderShareOf(m_wall) < 0.1)))
                m_wall = code;
        }
        for (const char symbol : m_held) {
            if (m_wall == 0 && !isOneOf(symbol, " .0") && borderShareOf(symbol) > 0.8)
                m_wall = symbol;
        }
        // A room with no walls at all is a maze too, if it is marked or a matrix.
        const bool isOpenRoom =
            m_held == "0"
            || (holds('S') && holds('G') && m_held.find_first_not_of("SG0. ") == std::string::npos);
        if (m_wall == 0 && !isOpenRoom)
            throw Error(Text::tr("None of its symbols (%1) is a usual wall. If it is a maze, name "
                                 "the wall with --wall.")
                            .arg(m_symbols.listOf(m_held)));
        if (m_wall != 0)
            assumed.append(
                Text::tr("%1 is taken as the wall.").arg(m_symbols.listOf({&m_wall, 1})));
    }

    /// The symbols of the start and the goals: the first pair that is all there, else half of one.
    std::string_view chooseMarks() const
    {
        for (const std::string_view pair : {"SG", "SE", "SF", "AB", "P."}) {
            if (holds(pair[0]) && holds(pair[1]))
                return pair;
        }
        return "SG";
    }

    FoundEnds markedEnds(std::string_view marks) const
    {
        FoundEnds marked;
        if (marks != "SG")
            marked.basis = Text::tr("by the marks %1").arg(m_symbols.listOf(marks));
        for (int y = 0; y < m_grid.height(); ++y) {
            const Line &row = m_found.rows[y];
            for (std::size_t x = 0;
                 holds(marks[0]) && (x = row.text.find(marks[0], x)) != std::string_view::npos;
                 ++x) {
                if (marked.start && !m_options.start)
                    throw row.error(Text::tr("There is a second start."));
                marked.start = m_grid.cellAt(int(x), y);
            }
            for (std::size_t x = 0;
                 holds(marks[1]) && (x = row.text.find(marks[1], x)) != std::string_view::npos; ++x)
                marked.goals.append(m_grid.cellAt(int(x), y));
        }
        return marked;
    }

    void noteOtherSymbols(std::string_view marks, QStringList &assumed) const
    {
        std::string others = m_held;
        std::erase_if(others,
                      [&](char symbol) { return symbol == m_wall || isOneOf(symbol, marks); });
        // The commonest is the floor.
        others.erase(0, 1);
        std::erase(others, ' ');
        if (!others.empty())
            assumed.append(Text::tr("These symbols are taken as free cells: %1.")
                               .arg(m_symbols.listOf(others)));
    }

    SymbolTable &m_symbols;
    const ReadOptions &m_options;
    char m_wall;
    SymbolGrid m_found;
    Grid m_grid;
    std::array<qint64, 256> m_counts{};
    std::string m_held; ///< the symbols of the grid, the commonest first
};

} // namespace

Reading readBlockText(MazeText &text, const ReadOptions &options, const Progress &progress)
{
    return BlockReader(text, options, progress).read();
}
