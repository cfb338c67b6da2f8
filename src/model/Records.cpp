#include "model/Records.h"

#include "core/Error.h"
#include "model/StoredJson.h"

#include <QCryptographicHash>
#include <QFile>
#include <QLockFile>

namespace {

/// The same for the same walls, terrain and ends, wherever the maze came from.
QString fingerprintOf(const Maze &maze)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    QByteArray figures =
        QByteArray::number(maze.grid().width()) + ' ' + QByteArray::number(maze.start());
    for (const Cell goal : maze.goals())
        figures += ' ' + QByteArray::number(goal);
    hash.addData(figures + '\n');
    hash.addData(QByteArrayView(std::as_bytes(maze.squares()).data(), maze.grid().cellCount()));
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

RecordUpdate enterRun(const Maze &maze, PersonalBest run, bool wasHelped)
{
    const QString path =
        dataFolder(QStringLiteral("records")) + u'/' + fingerprintOf(maze) + QLatin1String(".json");
    QLockFile lock(path + QLatin1String(".lock"));
    lock.lock();

    RecordUpdate update{std::nullopt, run, {}};
    QJsonObject records;
    if (const auto failure =
            failureOf([&] { records = QFile::exists(path) ? readStored(path) : QJsonObject(); }))
        update.problem = Text::tr("The records of this maze cannot be read. %1 %2")
                             .arg(*failure, setAside(path));

    const QLatin1String kind(wasHelped ? "helped" : "unaided");
    if (const QJsonObject best = records.value(kind).toObject(); !best.isEmpty()) {
        update.before = {best["milliseconds"].toInteger(), best["moves"].toInteger()};
        update.now = {std::min(run.milliseconds, update.before->milliseconds),
                      std::min(run.moves, update.before->moves)};
    }
    records.insert(
        kind, QJsonObject{{"milliseconds", update.now.milliseconds}, {"moves", update.now.moves}});
    update.problem = failureOf([&] { writeStored(path, records); }).value_or(update.problem);
    return update;
}
