#include "files/AtomicFile.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

namespace {

class WatchedFile final : public QSaveFile
{
public:
    WatchedFile(const QString &path, Progress progress)
        : QSaveFile(path)
        , m_progress(std::move(progress))
    {
        // Replacing a device or a pipe by a file is never what was meant.
        if (const QFileInfo old(path); old.exists() && !old.isFile())
            throw failure(old.isDir() ? Text::tr("It is a folder.")
                                      : Text::tr("It is not a regular file."));
        // A link such as /dev/stderr may lead to a log that is open for appending.
        if (const QFileInfo link(path); link.isSymLink()
                                        && (link.absoluteFilePath().startsWith(u"/dev/")
                                            || link.absoluteFilePath().startsWith(u"/proc/")))
            throw failure(Text::tr("It is not a regular file."));
        if (!open(WriteOnly))
            throw failure(errorString());
    }

    void finish()
    {
        if (m_isCancelled)
            throw Cancelled();
        if (m_failure)
            throw failure(*m_failure);
        // Before Qt 6.9, commit() does not notice when the last buffer fails to reach the disk.
        if (!flush() || !commit())
            throw failure(errorString());
    }

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        try {
            m_progress.report(1, 1);
        } catch (const Cancelled &) {
            m_isCancelled = true; // it must not pass through an encoder that is written in C
        }
        // Neither QSaveFile nor Qt's encoders notice a short write. Writing the rest gets the
        // cause.
        for (qint64 done = 0; done < size && !m_isCancelled && !m_failure;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                m_failure = errorString();
            done += written;
        }
        // finish() reports a failure. Told of it here, Qt's PNG encoder would leak its rows.
        return m_isCancelled ? -1 : size;
    }

private:
    Error failure(const QString &cause) const { return cannotWrite(fileName(), cause); }

    Progress m_progress;
    std::optional<QString> m_failure;
    bool m_isCancelled = false;
};

} // namespace

void writeAtomically(const QString &path, const std::function<void(QIODevice &)> &write,
                     const Progress &progress)
{
    WatchedFile file(path, progress);
    write(file);
    file.finish();
}

void requireWritable(const QString &path)
{
    const WatchedFile trial(path, {});
}

bool isSameFile(const QString &one, const QString &other)
{
    const auto resolved = [](const QFileInfo &file) {
        return file.exists() ? file.canonicalFilePath()
                             : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    };
    return one == other
           || (!resolved(QFileInfo(one)).isEmpty()
               && resolved(QFileInfo(one)) == resolved(QFileInfo(other)));
}

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

void requireSuffix(const QString &path, const QString &suffixes)
{
    if (!suffixes.split(u' ').contains(u'.' + suffixOf(path)))
        throw Error(Text::tr("The name %1 must end in one of: %2.").arg(path, suffixes));
}

QString stampOf(const QString &path)
{
    const QFileInfo file(path);
    return QStringLiteral("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

Error cannotWrite(const QString &path, const QString &cause)
{
    return Error(Text::tr("Cannot write %1. %2").arg(QDir::toNativeSeparators(path), cause));
}

QByteArray readDocumentFile(const QString &path)
{
    constexpr qint64 mostBytes = qint64(1) << 30;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (file.size() > mostBytes)
        throw Error(
            Text::tr("It is larger than %1.").arg(QLocale().formattedDataSize(mostBytes, 0)));
    return file.read(file.size());
}
