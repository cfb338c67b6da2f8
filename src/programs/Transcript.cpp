#include "programs/Transcript.h"

#include <charconv>

namespace {

/// Whether the text is nothing but whole numbers.
bool readNumbers(QByteArrayView text, std::vector<qint64> &numbers)
{
    numbers.clear();
    for (text = text.trimmed(); !text.isEmpty();) {
        const auto [rest, problem] =
            std::from_chars(text.begin(), text.end(), numbers.emplace_back());
        if (problem != std::errc() || (rest != text.end() && *rest != ' ' && *rest != '\t'))
            return false;
        text = QByteArrayView(rest, text.end()).trimmed();
    }
    return !numbers.empty();
}

} // namespace

Transcript Transcript::of(QByteArrayView printed)
{
    Transcript transcript;
    std::vector<qint64> numbers;
    if (printed.startsWith("\xEF\xBB\xBF"))
        printed = printed.sliced(3);
    while (!printed.isEmpty()) {
        const qsizetype length = std::find(printed.begin(), printed.end(), '\n') - printed.begin();
        const QByteArrayView line = printed.first(length).trimmed();
        printed = printed.sliced(std::min(length + 1, printed.size()));
        const bool isVisit = line.startsWith("visit ") || line.startsWith("visit\t");
        const bool isRoute = line.startsWith("route ") || line.startsWith("route\t");
        const bool hasNumbers = (isVisit || isRoute) && readNumbers(line.sliced(6), numbers);
        if (isVisit && hasNumbers && numbers.size() == 1) {
            transcript.visits.push_back(numbers.front());
            transcript.outputEnds.push_back(quint32(transcript.output.size()));
        } else if (isRoute && hasNumbers) {
            transcript.answer = numbers;
        } else if (line == QByteArrayView("no-route")) {
            transcript.answer.emplace();
        } else if (!line.isEmpty()) {
            transcript.output.append(line).append('\n');
            if ((isVisit || isRoute) && transcript.nearMiss.isEmpty())
                transcript.nearMiss = line.toByteArray().left(40);
        }
    }
    return transcript;
}
