#include "cli/Console.h"

#include "export/AtomicFile.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QTextStream>

#include <mutex>

#if __has_include(<unistd.h>)
#include <unistd.h>
#else
#include <io.h>
#endif

namespace {

/// One line that is rewritten in place, and wiped when the work is over.
class ProgressLine
{
public:
    explicit ProgressLine(QString title)
        : m_title(std::move(title))
    {
        m_clock.start();
    }
    ~ProgressLine()
    {
        if (m_shown >= 0)
            QTextStream(stderr) << '\r' << QString(m_title.size() + 8, u' ') << '\r';
    }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(double share)
    {
        const std::lock_guard lock(m_mutex);
        if (int(share * 100) > m_shown && m_clock.elapsed() > 300) {
            m_shown = int(share * 100);
            QTextStream(stderr) << '\r' << m_title << ' ' << Text::percent(m_shown / 100.0);
        }
    }

private:
    QString m_title;
    QElapsedTimer m_clock;
    std::mutex m_mutex;
    int m_shown = -1;
};

} // namespace

void writeOutput(const std::function<void(QIODevice &)> &write)
{
    QFile output;
    if (output.open(stdout, QIODevice::WriteOnly))
        write(output);
    if (!output.flush() || std::ferror(stdout) != 0)
        throw cannotWrite(Text::tr("the standard output"), output.errorString());
}

void print(const QString &text)
{
    writeOutput([&](QIODevice &output) { output.write(text.toUtf8() + '\n'); });
}

void printJson(const QJsonObject &object)
{
    writeOutput([&](QIODevice &output) {
        output.write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    });
}

void printTable(const QList<QStringList> &rows, int textColumns)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = column < textColumns ? row[column].leftJustified(widths[column])
                                               : row[column].rightJustified(widths[column]);
        print(row.join(QLatin1String("  ")));
    }
}

void note(const QStringList &sentences)
{
    for (const QString &sentence : sentences)
        QTextStream(stderr) << Text::tr("Note: %1").arg(sentence) << '\n';
}

Progress terminalProgress(const QString &title)
{
    if (isatty(fileno(stderr)) == 0)
        return {};
    return Progress(
        [line = std::make_shared<ProgressLine>(title)](double share) { line->show(share); });
}
