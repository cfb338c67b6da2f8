#include "formats/text/PostAndWall.h"

#include "core/Limits.h"
#include "formats/EndRules.h"
#include "formats/WallPlan.h"
#include "formats/text/Marks.h"
#include "formats/text/StatedEnds.h"

#include <QIODevice>

#include <numeric>

namespace {

bool isPost(char symbol)
{
    return symbol == '+' || symbol == 'O' || symbol == '*';
}

/// Long lines are judged by their beginning.
constexpr std::size_t telling = 400;

/// A line that a maze can begin or end with: posts, a dash beside one, and at most a mark or two.
bool isBorderLine(const Line &line)
{
    const std::string_view text = withoutIndent(line.text).substr(0, telling);
    const auto others = std::count_if(text.begin(), text.end(), [](char symbol) {
        return !isPost(symbol) && !isOneOf(symbol, "- \t");
    });
    const auto posts = std::count_if(text.begin(), text.end(), isPost);
    return posts >= 1 && others <= 2 && others < posts
           && (isPost(text.front()) || text.front() == '-') && text.size() >= 3
           && (text.front() != '*' || isOneOf('-', text));
}

bool isPostLine(const Line &line)
{
    const std::string_view text = line.text.substr(0, telling);
    const auto strokes = std::count_if(text.begin(), text.end(),
                                       [](char symbol) { return symbol == '+' || symbol == '-'; });
    const auto bars = std::count(text.begin(), text.end(), '|');
    return strokes > bars || (bars == 0 && withoutIndent(text).starts_with('*'))
           || isBorderLine(line);
}

std::string withTabsExpanded(std::string_view text)
{
    std::string expanded;
    for (const char symbol : text)
        symbol == '\t' ? expanded.append(8 - expanded.size() % 8, ' ') : expanded.append(1, symbol);
    return expanded;
}

class PostReader
{
public:
    PostReader(MazeText &text, const Lines &lines, const Progress &progress)
        : m_text(text)
        , m_progress(progress)
        , m_isRedrawn(&lines != &text.lines())
    {
        collectLines(lines);
        m_hasStarPosts = isOneOf('*', m_lines.front().text)
                         && m_lines.front().text.find_first_of("+O") == std::string_view::npos;
        findColumns();
    }

    Candidate read(const ReadOptions &options)
    {
        WallPlan plan(m_grid);
        for (int y = 0; y < m_grid.height(); ++y) {
            m_progress.report(m_grid.height() + y, qint64(2) * m_grid.height());
            const std::size_t row = 2 * std::size_t(y) + 1;
            for (int x = 0; x < m_grid.width(); ++x)
                plan.set(m_grid.cellAt(x, y),
                         CellData(DirectionSet::of(!hasDash(row - 1, x), !hasBar(row, x + 1),
                                                   !hasDash(row + 1, x), !hasBar(row, x))));
        }
        requireBottom();
        Candidate candidate = std::move(plan).build();
        readMarks(options, candidate);
        readStatedEnds(m_text.lines(), m_lines.front().number, m_lines.back().number, m_grid,
                       candidate);
        if (!m_isRedrawn && isMicromouse())
            candidate.customary = micromouseEnds(m_grid);
        return candidate;
    }

private:
    /// Leaves post lines at the even places and cell lines at the odd ones.
    void collectLines(const Lines &lines)
    {
        const auto first = std::find_if(lines.begin(), lines.end(), isBorderLine);
        const auto last = std::find_if(lines.rbegin(), lines.rend(), isBorderLine).base();
        const auto isCellLine = [](const Line &line) {
            return withoutIndent(line.text).starts_with('|');
        };
        if (first != lines.begin() && isCellLine(first[-1]))
            throw first[-1].error(Text::tr("The maze begins without its outer wall."));
        if (last != lines.end() && isCellLine(*last))
            throw cutOff(*last);
        for (Line line : std::span(first, last)) {
            if (isOneOf('\t', line.text))
                line.text = m_text.keep(withTabsExpanded(line.text));
            const bool wantsPosts = m_lines.size() % 2 == 0;
            if (wantsPosts && !isPostLine(line))
                throw line.error(Text::tr("A line of posts was expected here."));
            // A row without any bar is a blank line, and those are gone.
            if (!wantsPosts && isPostLine(line)) {
                if (line.number == m_lines.back().number + 1
                    || (m_lines.size() > 1 && isCellLine(m_lines[m_lines.size() - 2])))
                    throw line.error(
                        Text::tr("A line of cells was expected here. A file holds one maze."));
                m_lines.push_back({{}, line.number - 1});
            }
            m_lines.push_back(line);
        }
    }

    /// Posts may be missing, so their columns are taken from all lines.
    void findColumns()
    {
        std::vector<int> firstLineWith; // for each column; 0 for none
        for (std::size_t row = 0; row < m_lines.size(); ++row) {
            m_progress.report(qint64(row), 2 * std::ssize(m_lines));
            const std::string_view text = m_lines[row].text;
            firstLineWith.resize(std::max(firstLineWith.size(), text.size()));
            for (std::size_t column = 0; column < text.size(); ++column) {
                if (firstLineWith[column] == 0
                    && (row % 2 == 0 ? isOwnPost(text[column]) : text[column] == '|'))
                    firstLineWith[column] = m_lines[row].number;
            }
        }
        std::vector<std::pair<int, int>> columns; // by the line where each first appears
        for (int column = 0; column < std::ssize(firstLineWith); ++column) {
            if (firstLineWith[column] != 0)
                columns.emplace_back(firstLineWith[column], column);
        }
        m_left = columns.front().second;
        const int right = columns.back().second;
        std::sort(columns.begin(), columns.end());
        int usualPitch = 0;
        for (const auto &[number, column] : columns) {
            m_pitch = std::gcd(m_pitch, std::abs(column - columns.front().second));
            usualPitch = number == columns.front().first ? m_pitch : usualPitch;
            // A finer pitch that only a stray column asks for is a slip of the hand.
            if (m_pitch == 1
                || (usualPitch <= 4 && m_pitch < usualPitch
                    && std::ssize(columns) * m_pitch * 4 < 3 * qint64(right - m_left)))
                throw Line{{}, number}.outOfLine(column);
        }
        if (m_pitch == 0 || m_lines.size() < 3)
            throw cutOff(m_lines.back());
        m_grid = checkedGrid((right - m_left) / m_pitch, std::ssize(m_lines) / 2);
    }

    /// Among other posts, a star is part of a route that was drawn in.
    bool isOwnPost(char symbol) const
    {
        return isPost(symbol) && (symbol == '*') == m_hasStarPosts;
    }
    char at(std::size_t row, std::size_t column) const
    {
        return column < m_lines[row].text.size() ? m_lines[row].text[column] : ' ';
    }
    bool hasBar(std::size_t row, int x) const { return at(row, m_left + x * m_pitch) == '|'; }
    bool hasDash(std::size_t row, int x) const
    {
        const int post = m_left + x * m_pitch;
        return int(at(row, post + 1) == '-') + int(at(row, post + m_pitch - 1) == '-')
                   + int(at(row, post + m_pitch / 2) == '-')
               > 0;
    }

    /// A maze that ends in a far more open line than it begins with has lost its end.
    void requireBottom() const
    {
        std::array<int, 2> gaps{};
        for (int x = 0; x < m_grid.width(); ++x) {
            gaps[0] += int(!hasDash(0, x));
            gaps[1] += int(!hasDash(m_lines.size() - 1, x));
        }
        const bool stopsShort =
            std::ssize(m_lines.back().text) < m_left + (m_grid.width() - 1) * m_pitch;
        if (stopsShort || gaps[1] > 2 * gaps[0] + 2)
            throw cutOff(m_lines.back());
    }

    /// Contests use posts of "o", or a square of 16 or 32 cells.
    bool isMicromouse() const
    {
        const int side = m_grid.width();
        return isOneOf('O', m_lines.front().text)
               || (side == m_grid.height() && (side == 16 || side == 32));
    }

    /// Calls `visit(symbol, cell, line)` for all but walls and posts, in and just beside the maze.
    template<typename Visit>
    void forEachMark(Visit visit) const
    {
        std::array<bool, 256> isMark;
        isMark.fill(true);
        for (const char symbol : std::string_view(" -|+"))
            isMark[uchar(symbol)] = false;
        for (std::size_t row = 0; row < m_lines.size(); ++row) {
            const std::string_view text =
                m_lines[row].text.substr(0, m_left + m_grid.width() * m_pitch + 3);
            isMark['O'] = isMark['*'] = row % 2 == 1;
            for (int column = std::max(0, m_left - 2); column < std::ssize(text); ++column) {
                if (isMark[uchar(text[column])]) [[unlikely]]
                    visit(text[column],
                          m_grid.cellAt(
                              std::clamp((column - m_left) / m_pitch, 0, m_grid.width() - 1),
                              std::min(int(row / 2), m_grid.height() - 1)),
                          m_lines[row]);
            }
        }
    }

    void readMarks(const ReadOptions &options, Candidate &candidate) const
    {
        constexpr qint64 mostKept = 1000;
        SymbolCounts counts{};
        std::vector<std::tuple<char, Cell, const Line *>> found;
        forEachMark([&](char symbol, Cell cell, const Line &line) {
            if (++counts[uchar(symbol)] <= mostKept || symbol == 'G')
                found.emplace_back(symbol, cell, &line);
        });
        const Marks marks = chooseMarks(counts);
        MarkCollector collector(marks, m_text.symbols(), options, candidate);
        std::string ignored;
        for (const auto &[symbol, cell, line] : found) {
            collector.add(symbol, cell, *line);
            if (!marks.has(symbol) && !isOneOf(symbol, ignored))
                ignored += symbol;
        }
        if (!ignored.empty())
            candidate.notes.append(
                Text::tr("These symbols were ignored: %1.").arg(m_text.symbols().listOf(ignored)));
    }

    static Error cutOff(const Line &line)
    {
        return line.error(
            Text::tr("The maze ends here without its outer wall. The file may be cut off."));
    }

    MazeText &m_text;
    const Progress &m_progress;
    bool m_isRedrawn;
    Lines m_lines;
    Grid m_grid;
    int m_left = 0;
    int m_pitch = 0;
    bool m_hasStarPosts = false;
};

} // namespace

bool isPostAndWall(const MazeText &text)
{
    const Lines &lines = text.lines();
    const auto first = std::find_if(lines.begin(), lines.end(), isBorderLine);
    const std::span sample(first, std::min<std::ptrdiff_t>(lines.end() - first, 9));
    const auto has = [&](char symbol) {
        return std::any_of(sample.begin(), sample.end(),
                           [&](const Line &line) { return isOneOf(symbol, line.text); });
    };
    return has('-') && (has('|') || std::all_of(sample.begin(), sample.end(), [](const Line &line) {
                            return line.text.find_first_not_of("+O*- SG") == std::string_view::npos;
                        }));
}

Candidate readPostAndWall(MazeText &text, const Lines &lines, const ReadOptions &options,
                          const Progress &progress)
{
    return PostReader(text, lines, progress).read(options);
}

void writePostAndWall(QIODevice &device, const Maze &maze, const Progress &progress)
{
    constexpr qsizetype pitch = 4;
    constexpr std::array<std::string_view, 2> cellText{"   |", "    "};
    constexpr std::array<std::string_view, 2> postText{"---+", "   +"};
    const Grid &grid = maze.grid();
    QByteArray posts = '+' + QByteArray("---+").repeated(grid.width()) + '\n';
    QByteArray cells = '|' + QByteArray(grid.width() * pitch, ' ') + '\n';
    device.write(posts);
    auto goal = maze.goals().begin();
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        char *upper = cells.data() + 1;
        char *lower = posts.data() + 1;
        const Cell first = grid.cellAt(0, y);
        for (int x = 0; x < grid.width(); ++x) {
            const DirectionSet exits = maze.exits(first + x);
            std::copy_n(cellText[exits.contains(Direction::East)].data(), pitch, upper + x * pitch);
            std::copy_n(postText[exits.contains(Direction::South)].data(), pitch,
                        lower + x * pitch);
        }
        if (grid.pointOf(maze.start()).y() == y)
            upper[(maze.start() - first) * pitch + 1] = 'S';
        for (; goal != maze.goals().end() && *goal < first + grid.width(); ++goal)
            upper[(*goal - first) * pitch + 1 + int(*goal == maze.start())] = 'G';
        device.write(cells);
        device.write(posts);
    }
}

QStringList lossesInPostAndWall(const Maze &maze)
{
    QStringList losses;
    if (maze.hasTerrain())
        losses.append(Text::tr("Post-and-wall text cannot hold terrain."));
    if (maze.hasSolidCells())
        losses.append(Text::tr("In post-and-wall text, solid cells become cells with four walls."));
    return losses;
}
