#include "core/Limits.h"

#include "core/Error.h"

#include <QFile>
#include <QRegularExpression>

namespace {

/// The number that `pattern` captures in a file of the system's, if there is such a file.
std::optional<qint64> systemFigure(const char *path, const char *pattern)
{
    QFile file(QString::fromLatin1(path));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const auto match =
        QRegularExpression(QString::fromLatin1(pattern)).match(QString::fromLatin1(file.readAll()));
    return match.hasMatch() ? std::optional(match.captured(1).toLongLong()) : std::nullopt;
}

} // namespace

Grid checkedGrid(qint64 width, qint64 height)
{
    if (width < 1 || height < 1 || width > Limits::side || height > Limits::side) {
        throw Error(Text::tr("A maze has 1 to %1 cells a side, so %2x%3 is not possible.")
                        .arg(Text::number(Limits::side))
                        .arg(width)
                        .arg(height));
    }
    if (width * height > Limits::cells) {
        throw Error(Text::tr("A maze has at most %1 cells, and %2x%3 would have %4.")
                        .arg(Text::number(Limits::cells))
                        .arg(width)
                        .arg(height)
                        .arg(Text::number(width * height)));
    }
    return {int(width), int(height)};
}

void requireMemory(qint64 bytes)
{
    constexpr qint64 notWorthAsking = 32 << 20;
    if (bytes < notWorthAsking)
        return;
    qint64 available = bytes;
    if (const auto kibibytes = systemFigure("/proc/meminfo", R"(MemAvailable:\s*(\d+))"))
        available = *kibibytes * 1024;
    if (const auto containerLimit = systemFigure("/sys/fs/cgroup/memory.max", R"(^(\d+))")) {
        const qint64 used =
            systemFigure("/sys/fs/cgroup/memory.stat", R"(\banon (\d+))").value_or(0);
        available = std::min(available, *containerLimit - used);
    }
    if (available < bytes) {
        throw Error(Text::tr("This needs about %1 of memory, and only %2 is free.")
                        .arg(QLocale().formattedDataSize(bytes, 0),
                             QLocale().formattedDataSize(available, 0)));
    }
}
