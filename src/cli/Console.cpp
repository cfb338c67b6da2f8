#include "cli/Console.h"

#include "files/AtomicFile.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QTextStream>

#include <atomic>
#include <csignal>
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

std::atomic<int> caughtSignal = 0;

} // namespace

bool namesStandardOutput(const QString &path)
{
    return path == u"-" || path == u"/dev/fd/1" || isSameFile(path, QStringLiteral("/dev/stdout"));
}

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
        QString line = row.join(QLatin1String("  "));
        while (line.endsWith(u' '))
            line.chop(1);
        print(line);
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

void writeFiles(const std::function<void(const Progress &)> &work)
{
#ifdef SIGHUP
    constexpr std::array endings{SIGINT, SIGTERM, SIGHUP};
#else
    constexpr std::array endings{SIGINT, SIGTERM};
#endif
    QList<int> handled;
    for (const int number : endings) {
        if (std::signal(number, [](int caught) { caughtSignal = caught; }) == SIG_IGN)
            std::signal(number, SIG_IGN); // as under nohup
        else
            handled.append(number);
    }
    const auto passSignalOn = qScopeGuard([&] {
        for (const int number : std::as_const(handled))
            std::signal(number, SIG_DFL);
        if (caughtSignal != 0)
            std::raise(caughtSignal);
    });
    try {
        work(Progress([shown = terminalProgress(Text::tr("Writing"))](double share) {
            if (caughtSignal != 0)
                throw Cancelled();
            shown.report(qRound(share * 100), 100);
        }));
    } catch (const Cancelled &) {
        return; // caught, since an exception that nobody catches need not unwind the stack
    }
}
