#include "storage/Draft.h"

#include "storage/StoredJson.h"

#include <QDir>
#include <QUuid>

namespace {

QDir draftFolder()
{
    return dataFolder(QStringLiteral("drafts"));
}

} // namespace

Draft::Draft(const QString &kind)
    : Draft(kind, QUuid::createUuid().toString(QUuid::Id128).left(12))
{
}

Draft::Draft(const QString &kind, const QString &id)
    : m_path(draftFolder().filePath(id + u'.' + kind + QLatin1String(".json")))
    , m_lock(m_path + QLatin1String(".lock"))
{
    // As in SessionSlot: with 0, a lock that another computer made would never be freed.
    m_lock.setStaleLockTime(1);
    m_lock.tryLock(0);
}

std::shared_ptr<Draft> Draft::claimOrphan(const QString &kind)
{
    for (const QString &name : draftFolder().entryList(
             {QLatin1String("*.") + kind + QLatin1String(".json")}, QDir::Files, QDir::Time)) {
        if (std::shared_ptr<Draft> draft(new Draft(kind, name.section(u'.', 0, 0)));
            draft->m_lock.isLocked())
            return draft;
    }
    return nullptr;
}

void Draft::write(const Contents &contents) const
{
    writeStored(m_path, {{"document", QString::fromUtf8(contents.bytes)},
                         {"path", contents.path},
                         {"stamp", contents.stamp}});
}

Draft::Contents Draft::read() const
{
    const QJsonObject data = readStored(m_path);
    return {data["document"].toString().toUtf8(), data["path"].toString(),
            data["stamp"].toString()};
}

void Draft::erase() const
{
    QFile::remove(m_path);
}

QString Draft::setAside() const
{
    return ::setAside(m_path);
}
