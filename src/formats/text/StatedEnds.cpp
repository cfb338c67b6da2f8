#include "formats/text/StatedEnds.h"

#include <QRegularExpression>

namespace {

bool namesAnEnd(std::string_view text)
{
    static const QRegularExpression word(QStringLiteral(
        R"(\b(START|BEGIN|SOURCE|ENTR|GOAL|END|EXIT|FINISH|TARGET|DEST)\w*["' ]*[:=(\[ ][ (\[{']*(\d|"|$))"));
    return word
        .match(QLatin1String(text.data(), qsizetype(std::min<std::size_t>(text.size(), 400))))
        .hasMatch();
}

bool numbersColumns(const std::vector<qint64> &numbers)
{
    return numbers.size() > 4 && numbers.back() - numbers.front() == std::ssize(numbers) - 1
           && std::is_sorted(numbers.begin(), numbers.end());
}

/// Takes away the numbers that give the size, in blocks or in the cells between them.
void removeSize(std::vector<qint64> &numbers, const Grid &grid)
{
    for (const QSize size : {grid.size(), grid.size().transposed(), (grid.size() - QSize(1, 1)) / 2,
                             (grid.size() - QSize(1, 1)).transposed() / 2}) {
        if (numbers.size() >= 2 && numbers.size() % 2 == 0 && numbers[0] == size.width()
            && numbers[1] == size.height()) {
            numbers.erase(numbers.begin(), numbers.begin() + 2);
            return;
        }
    }
    if (numbers.size() % 2 == 1 && grid.width() == grid.height() && numbers[0] == grid.width())
        numbers.erase(numbers.begin());
}

/// As x and y or as row and column, from 0 or from 1.
QList<FoundEnds> meaningsOf(const std::vector<qint64> &numbers, const Grid &grid)
{
    QList<FoundEnds> meanings;
    for (const int origin : {0, 1}) {
        for (const int x : {0, 1}) {
            const auto pointAt = [&](int index) {
                return QPoint(int(numbers[index + x]) - origin,
                              int(numbers[index + 1 - x]) - origin);
            };
            if (grid.contains(pointAt(0)) && grid.contains(pointAt(2)))
                meanings.append({grid.cellAt(pointAt(0)),
                                 {grid.cellAt(pointAt(2))},
                                 Text::tr("by the numbers beside the maze")});
        }
    }
    return meanings;
}

} // namespace

std::vector<qint64> allNumbersIn(std::string_view text)
{
    std::string digits(text.substr(0, 400));
    std::replace_if(digits.begin(), digits.end(), std::not_fn(isDigit), ' ');
    return numbersIn(digits);
}

void readStatedEnds(const Lines &lines, int first, int last, const Grid &grid, Candidate &candidate)
{
    if (!candidate.marked.isEmpty())
        return;
    std::vector<qint64> numbers;
    std::optional<int> namingLine;
    int lastLine = 0;
    for (const Line &line : lines) {
        // JSON may have all on one line, and then its keys are quoted.
        const bool isOutside = line.number < first || line.number > last;
        if (!isOutside && first != last)
            continue;
        const bool isNaming = namesAnEnd(line.text);
        namingLine = isNaming ? line.number : namingLine;
        const bool isNumeric =
            line.text.find_first_not_of("0123456789 \t,;()[]X") == std::string_view::npos;
        if (const std::vector<qint64> found = allNumbersIn(line.text);
            isOutside && (isNaming || isNumeric) && !found.empty() && !numbersColumns(found)) {
            numbers.insert(numbers.end(), found.begin(), found.end());
            lastLine = line.number;
        }
    }
    removeSize(numbers, grid);
    if (numbers.size() == 6
        && std::max(numbers[0], numbers[1]) > std::max(grid.width(), grid.height()))
        numbers.erase(numbers.begin(), numbers.begin() + 2);
    const bool fit = numbers.size() >= 2
                     && *std::max_element(numbers.begin(), numbers.end())
                            <= std::max(grid.width(), grid.height());
    if (fit && numbers.size() == 4)
        candidate.stated = meaningsOf(numbers, grid);
    if (candidate.stated.isEmpty() && (namingLine || fit) && candidate.endsDoubt.isEmpty())
        candidate.endsDoubt =
            Text::tr("Line %1 may give the start or the goal, in a form that is not known.")
                .arg(namingLine.value_or(lastLine));
}
