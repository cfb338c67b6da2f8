#include "formats/text/Marks.h"

namespace {

constexpr std::array<std::string_view, 9> usualPairs{"SG", "SE", "SF", "AB", "ST",
                                                     "SD", "BE", "23", "P."};
/// Of two rare symbols, the one that comes first here is the start.
constexpr std::string_view likelyStarts = "SPABMRI@O2";

} // namespace

Marks chooseMarks(const SymbolCounts &counts)
{
    const auto count = [&](char symbol) { return counts[uchar(symbol)]; };
    std::string rare;
    for (int symbol = 1; symbol < std::ssize(counts); ++symbol) {
        if (counts[symbol] == 1 || counts[symbol] == 2)
            rare += char(symbol);
    }
    for (const std::string_view pair : usualPairs) {
        const bool isPlausible = pair[0] == 'S' || count(pair[0]) == 1;
        if (count(pair[0]) == 0 || count(pair[1]) == 0 || !isPlausible)
            continue;
        Marks marks{pair[0], pair[1]};
        // Many goals beside one exit may be gold, ghosts or a trail.
        for (const char other : std::string_view("GEF")) {
            if (!marks.has(other) && count(other) == 1 && count(marks.goal) > 1)
                marks.unexplained += other;
        }
        return marks;
    }

    std::stable_sort(rare.begin(), rare.end(),
                     [](char a, char b) { return likelyStarts.find(a) < likelyStarts.find(b); });
    if (rare.size() == 1 && count(rare[0]) == 2)
        return isOneOf(rare[0], "GF") ? Marks{0, rare[0]} : Marks{rare[0], rare[0], true};
    if (rare.size() == 1 && !isOneOf(rare[0], likelyStarts) && !isOneOf(rare[0], "GEFTDX$39"))
        return {0, 0, true, rare};
    if (rare.size() == 1)
        return isOneOf(rare[0], likelyStarts) ? Marks{rare[0], 0, true} : Marks{0, rare[0], true};
    if (rare.size() == 2 && count(rare[0]) + count(rare[1]) == 2)
        return {rare[0], rare[1], true};
    if (rare.empty())
        return {0, count('G') > 0 ? 'G' : char(0)};
    return {count(rare[0]) == 1 ? rare[0] : char(0),
            count(rare.back()) == 1 ? rare.back() : char(0), true, rare};
}

MarkCollector::MarkCollector(Marks marks, const SymbolTable &symbols, const ReadOptions &options,
                             Candidate &candidate)
    : m_marks(std::move(marks))
    , m_isStartGiven(options.start.has_value())
    , m_ends(candidate.marked)
{
    std::string used{m_marks.start, m_marks.goal};
    std::erase(used, 0);
    if (used.find_first_not_of("SG") != std::string::npos)
        m_ends.basis = Text::tr("by the marks %1").arg(symbols.listOf(used));
    candidate.areMarksUnusual = m_marks.areUnusual;
    if (!m_marks.unexplained.empty())
        candidate.endsDoubt = Text::tr("It is not clear what these marks mean: %1.")
                                  .arg(symbols.listOf(m_marks.unexplained));
}

void MarkCollector::add(char symbol, Cell cell, const Line &line)
{
    const bool isSecond = m_ends.start.value_or(cell) != cell;
    if (symbol == m_marks.goal && (symbol != m_marks.start || isSecond))
        m_ends.goals.append(cell);
    else if (symbol == m_marks.start && isSecond && !m_isStartGiven)
        throw line.error(Text::tr("There is a second start."));
    else if (symbol == m_marks.start)
        m_ends.start = cell;
}
