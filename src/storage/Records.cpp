#include "storage/Records.h"

#include "core/Error.h"
#include "core/Shapes.h"
#include "storage/StoredJson.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QLockFile>

namespace {

QString recordsPathOf(const QString &fingerprint)
{
    return dataFolder(QStringLiteral("records")) + u'/' + fingerprint + QLatin1String(".json");
}

/// Changes a maze's records under their lock. Returns why the old ones could not be read.
QString changeRecords(const QString &fingerprint, const std::function<void(QJsonObject &)> &change)
{
    const QString path = recordsPathOf(fingerprint);
    QLockFile lock(path + QLatin1String(".lock"));
    lock.lock();
    QJsonObject records;
    QString problem;
    if (const auto failure =
            failureOf([&] { records = QFile::exists(path) ? readStored(path) : QJsonObject(); }))
        problem = Text::tr("The records of this maze cannot be read. %1 %2")
                      .arg(*failure, setAside(path));
    change(records);
    writeStored(path, records);
    return problem;
}

} // namespace

QString fingerprintOf(const Maze &maze, const Progress &progress)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    QByteArray figures =
        QByteArray::number(maze.grid().width()) + ' ' + QByteArray::number(maze.start());
    for (const Cell goal : maze.goals())
        figures += ' ' + QByteArray::number(goal);
    if (!maze.grid().isSquare())
        figures += ' ' + QByteArray(infoOf(maze.grid().shape()).id);
    hash.addData(figures + '\n');
    // A passage past the fourth side is one of the first four from its other end.
    constexpr Cell cellsAtOnce = 1 << 20;
    const Cell cells = maze.grid().cellCount();
    for (Cell first = 0; first < cells; first += cellsAtOnce) {
        progress.report(first, cells);
        hash.addData(QByteArrayView(std::as_bytes(maze.cellData()).data() + first,
                                    std::min(cellsAtOnce, cells - first)));
    }
    return QString::fromLatin1(hash.result().toHex());
}

bool wasRouteShown(const QString &fingerprint)
{
    QJsonObject records;
    failureOf([&] { records = readStored(recordsPathOf(fingerprint)); });
    return records.contains(u"routeShown") || records.contains(u"helped");
}

void noteRouteShown(const QString &fingerprint)
{
    if (wasRouteShown(fingerprint))
        return;
    const QString problem = changeRecords(
        fingerprint, [](QJsonObject &records) { records.insert(u"routeShown", true); });
    if (!problem.isEmpty())
        throw Error(problem);
}

RecordUpdate enterRun(const QString &fingerprint, PersonalBest run, bool wasHelped,
                      const QString &name)
{
    RecordUpdate update{std::nullopt, run, {}};
    const auto enter = [&](QJsonObject &records) {
        const QLatin1String kind(wasHelped ? "helped" : "unaided");
        if (const QJsonObject best = records.value(kind).toObject(); !best.isEmpty()) {
            update.before = {best["milliseconds"].toInteger(), best["moves"].toInteger()};
            update.now = {std::min(run.milliseconds, update.before->milliseconds),
                          std::min(run.moves, update.before->moves)};
        }
        records.insert(u"name", name);
        records.insert(kind, QJsonObject{{"milliseconds", update.now.milliseconds},
                                         {"moves", update.now.moves}});
    };
    if (const auto failure = failureOf([&] { update.problem = changeRecords(fingerprint, enter); }))
        update.problem = *failure;
    return update;
}

QList<Record> allRecords(const Progress &progress)
{
    QList<Record> all;
    const QFileInfoList files =
        QDir(dataFolder(QStringLiteral("records")))
            .entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time);
    for (const QFileInfo &file : files) {
        progress.report(all.size(), files.size());
        QJsonObject records;
        failureOf([&] { records = readStored(file.filePath()); });
        const bool wasHelped = !records.contains(u"unaided");
        if (const QJsonObject best = records.value(wasHelped ? u"helped" : u"unaided").toObject();
            !best.isEmpty())
            all.append({records["name"].toString(),
                        file.lastModified(),
                        {best["milliseconds"].toInteger(), best["moves"].toInteger()},
                        wasHelped});
    }
    return all;
}
