#include "core/FreeMemory.h"

#include <QFile>
#include <QRegularExpression>

namespace {

struct GroupFiles
{
    const char *membership; ///< captures the group's path in /proc/self/cgroup
    const char *mount;
    const char *limit;
    const char *used; ///< captures, in memory.stat, what cannot be paged out to a file
};

constexpr std::array<GroupFiles, 2> groupVersions{{
    {R"(^\d+:[^:]*\bmemory\b[^:]*:(.*))", "/sys/fs/cgroup/memory", "/memory.limit_in_bytes",
     R"(^total_rss (\d+))"},
    {R"(^0::(.*))", "/sys/fs/cgroup", "/memory.max", R"(^anon (\d+))"},
}};

/// What `pattern` captures in a line of the file. Empty if nothing does.
QString captured(const QString &path, const char *pattern)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::MultilineOption)
        .match(QString::fromUtf8(file.readAll()))
        .captured(1);
}

} // namespace

std::optional<qint64> freeMemory(const QString &root)
{
    QList<qint64> bounds;
    if (const QString kibibytes =
            captured(root + QLatin1String("/proc/meminfo"), R"(^MemAvailable:\s*(\d+))");
        !kibibytes.isEmpty())
        bounds.append(kibibytes.toLongLong() * 1024);
    for (const GroupFiles &files : groupVersions) {
        const QStringList names =
            captured(root + QLatin1String("/proc/self/cgroup"), files.membership)
                .split(u'/', Qt::SkipEmptyParts);
        for (qsizetype depth = 0; depth <= names.size(); ++depth) {
            const QString group =
                root + QLatin1String(files.mount) + u'/' + names.first(depth).join(u'/');
            if (const QString limit = captured(group + QLatin1String(files.limit), R"(^(\d+))");
                !limit.isEmpty())
                bounds.append(
                    limit.toLongLong()
                    - captured(group + QLatin1String("/memory.stat"), files.used).toLongLong());
        }
    }
    return bounds.isEmpty() ? std::nullopt
                            : std::optional(*std::min_element(bounds.cbegin(), bounds.cend()));
}
