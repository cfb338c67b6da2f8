#include "formats/text/MazeText.h"

#include "core/Limits.h"

#include <QIODevice>
#include <QTextStream>

#include <array>

namespace {

constexpr int firstNumbered = 128;
constexpr qsizetype mostNumbered = 127;

bool isPrintable(char16_t code)
{
    return code >= ' ' && code < 127;
}

char capitalOf(char16_t code)
{
    return char(code - (code >= 'a' && code <= 'z' ? 'a' - 'A' : 0));
}

/// Copies whole blocks of printable ASCII as capitals, in loops that the compiler vectorises.
/// Returns how many characters that was.
qsizetype copyPrintable(QStringView from, char *to)
{
    constexpr qsizetype block = 64;
    qsizetype done = 0;
    for (; done + block <= from.size(); done += block) {
        const char16_t *codes = from.utf16() + done;
        std::array<char, block> capitals;
        char16_t others = 0;
        for (qsizetype i = 0; i < block; ++i) {
            others |= char16_t(!isPrintable(codes[i]));
            capitals[i] = capitalOf(codes[i]);
        }
        if (others != 0)
            break;
        std::copy(capitals.begin(), capitals.end(), to + done);
    }
    return done;
}

} // namespace

char SymbolTable::codeOf(const QString &symbol)
{
    if (symbol.size() == 1 && symbol[0].unicode() < firstNumbered)
        return symbol[0].toLatin1();
    if (!m_codes.contains(symbol) && m_names.size() < mostNumbered) {
        m_codes.insert(symbol, char(firstNumbered + m_names.size()));
        m_names.append(symbol);
    }
    // No maze has this many, so the rest may share a code.
    return m_codes.value(symbol, char(firstNumbered + mostNumbered));
}

QString SymbolTable::nameOf(char code) const
{
    const int number = uchar(code);
    return number < firstNumbered ? QString(QLatin1Char(code))
                                  : m_names.value(number - firstNumbered, QStringLiteral("?"));
}

QString SymbolTable::listOf(std::string_view codes) const
{
    QStringList names;
    for (const char code : codes.substr(0, 12))
        names.append(Text::quoted(nameOf(code)));
    return names.join(QLatin1String(", "));
}

MazeText::MazeText(QIODevice &device, const Progress &progress)
{
    constexpr qint64 chunkSize = 1 << 16;
    constexpr std::size_t longestLine = std::size_t(32) * Limits::side;
    QTextStream stream(&device);
    std::string line;
    int number = 1;
    bool followsReturn = false;
    for (QString chunk = stream.read(chunkSize); !chunk.isEmpty(); chunk = stream.read(chunkSize)) {
        progress.report(device.pos(), device.size());
        std::size_t length = line.size();
        line.resize(length + chunk.size());
        for (qsizetype at = 0; at < chunk.size(); ++at) {
            if (length % 64 == 1) {
                const qsizetype copied = copyPrintable(
                    QStringView(chunk).sliced(at, chunk.size() - at - 1), line.data() + length);
                at += copied;
                length += copied;
            }
            const QChar character = chunk.at(at);
            const char16_t code = character.unicode();
            if (isPrintable(code)) [[likely]] {
                line[length++] = capitalOf(code);
            } else if (code == '\r' || (code == '\n' && !followsReturn)) {
                endLine({line.data(), std::exchange(length, 0)}, number++);
            } else if (const char unusual = codeOfUnusual(character)) {
                line[length++] = unusual;
            }
            followsReturn = code == '\r';
        }
        line.resize(length);
        if (length > longestLine)
            throw Line{{}, number}.error(
                Text::tr("It is too long for a maze, which has at most %1 cells a side.")
                    .arg(Text::number(Limits::side)));
    }
    endLine(line, number);
}

/// Zero for a character that takes no room.
char MazeText::codeOfUnusual(QChar character)
{
    constexpr char16_t endOfFileMark = 0x1A;
    if (character == u'\t')
        return '\t';
    if (character == u'\n' || character == u'\f' || character == endOfFileMark
        || character.category() == QChar::Other_Format || character.isLowSurrogate()
        || character.isMark())
        return 0;
    if (character.isSpace())
        return ' ';
    if (character.unicode() < ' ')
        throw Error(
            Text::tr("It is neither text nor a picture nor a maze in a known binary format. Text "
                     "must be saved as UTF-8, or as UTF-16 with a byte-order mark."));
    if (character.decompositionTag() == QChar::Wide)
        character = character.decomposition().front();
    return m_symbols.codeOf(character.toUpper());
}

void MazeText::endLine(std::string_view text, int number)
{
    constexpr std::size_t mostLines = 4'000'000;
    if (!text.empty() && text.find_first_not_of(' ') == std::string_view::npos
        && m_blankWidths.size() < Limits::side)
        m_blankWidths.insert(number, text.size());
    // A spreadsheet saves an empty row as its separators.
    if (text.find_first_not_of(" \t,;") == std::string_view::npos)
        return;
    if (m_lines.size() == mostLines)
        throw Error(Text::tr("It has more than %1 lines, which is too many for a maze.")
                        .arg(Text::number(mostLines)));
    m_lines.push_back(
        {keep(std::string(text.substr(0, text.find_last_not_of(" \t") + 1))), number});
}

std::string_view withoutIndent(std::string_view text)
{
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
}

std::vector<qint64> numbersIn(std::string_view text)
{
    constexpr qint64 ceiling = 999'999'999'999;
    constexpr std::size_t most = 8;
    std::vector<qint64> numbers;
    bool isInNumber = false;
    for (const char symbol : text) {
        if (isDigit(symbol) && !isInNumber)
            numbers.push_back(0);
        isInNumber = isDigit(symbol);
        if (isInNumber)
            numbers.back() = std::min(ceiling, numbers.back() * 10 + (symbol - '0'));
        else if (!isOneOf(symbol, " \t,;\"") || numbers.size() > most)
            return {};
    }
    return numbers;
}
