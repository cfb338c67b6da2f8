#pragma once

#include "core/Error.h"
#include "core/Progress.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

class QIODevice;

/// Gives each symbol of a file a byte: ASCII stands for itself, and the rest are numbered.
class SymbolTable
{
public:
    char codeOf(const QString &symbol);
    QString nameOf(char code) const;
    /// The symbols in quotes, for a message.
    QString listOf(std::string_view codes) const;

private:
    QStringList m_names;
    QHash<QString, char> m_codes;
};

struct Line
{
    std::string_view text; ///< in capitals, a byte a character, with no white space at the end
    int number = 0;        ///< from 1

    /// An error about this line.
    Error error(const QString &problem) const
    {
        return Error(Text::tr("Line %1: %2").arg(number).arg(problem));
    }
    /// `column` counts from 0.
    Error outOfLine(qint64 column) const
    {
        return error(Text::tr("The post or wall in column %1 is out of line with the others.")
                         .arg(column + 1));
    }
};

using Lines = std::vector<Line>;

/// The lines of a text that are not blank, however it was saved.
class MazeText
{
public:
    /// Throws Error if the bytes are not text.
    MazeText(QIODevice &device, const Progress &progress);
    ~MazeText() = default;
    Q_DISABLE_COPY_MOVE(MazeText)

    const Lines &lines() const { return m_lines; }
    /// How many spaces a line that is blank has. It may be a row without a wall.
    std::size_t blankWidth(int number) const { return m_blankWidths.value(number); }
    SymbolTable &symbols() { return m_symbols; }
    /// Keeps a rewritten line alive for as long as the others.
    std::string_view keep(std::string text) { return m_store.emplace_back(std::move(text)); }

private:
    char codeOfUnusual(QChar character);
    void endLine(std::string_view text, int number);

    SymbolTable m_symbols;
    std::deque<std::string> m_store;
    Lines m_lines;
    QHash<int, std::size_t> m_blankWidths;
};

/// What may surround a field or a row without being part of it.
inline constexpr std::string_view bracketsAndQuotes = "[]{}()\"' \t";

/// Some lines from the middle, which are enough to tell how rows are written.
inline std::span<const Line> sampleOf(const Lines &lines)
{
    const std::size_t count = std::min<std::size_t>(lines.size(), 40);
    return std::span(lines).subspan((lines.size() - count) / 2, count);
}

template<typename Test>
bool holdsForMost(const Lines &lines, Test test)
{
    const std::span<const Line> sample = sampleOf(lines);
    return std::count_if(sample.begin(), sample.end(),
                         [&](const Line &line) { return test(line.text); })
               * 2
           > std::ssize(sample);
}

std::string_view withoutIndent(std::string_view text);
/// The whole numbers of a line that holds nothing else but separators. Otherwise none.
std::vector<qint64> numbersIn(std::string_view text);
inline bool isDigit(char symbol)
{
    return symbol >= '0' && symbol <= '9';
}
inline bool isLetter(char symbol)
{
    return symbol >= 'A' && symbol <= 'Z';
}
inline bool isOneOf(char symbol, std::string_view choices)
{
    return choices.find(symbol) != std::string_view::npos;
}
