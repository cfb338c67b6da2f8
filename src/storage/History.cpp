#include "storage/History.h"

#include "core/Error.h"
#include "storage/Records.h"

#include <QDir>

History::History(QObject *parent)
    : QObject(parent)
{
}

History::~History()
{
    m_writer.flush();
}

QList<Visit> History::visits()
{
    QHash<QString, Cached> found;
    QList<Visit> all;
    for (const QFileInfo &file :
         QDir(SessionSlot::folder()).entryInfoList({QStringLiteral("*.json")}, QDir::Files)) {
        const QString id = file.completeBaseName();
        if (m_pending.contains(id))
            continue;
        Cached entry = m_cache.value(id);
        if (entry.written != file.lastModified()) {
            entry = {file.lastModified(), {id}};
            entry.visit.opened = entry.visit.shown = entry.written.toMSecsSinceEpoch();
            failureOf([&] { entry.visit = SessionSlot(id).readVisit(); });
        }
        all.append(found.insert(id, entry)->visit);
    }
    m_cache = found;
    for (const Pending &pending : std::as_const(m_pending)) {
        if (pending.stored)
            all.append(pending.stored->visit);
    }
    std::sort(all.begin(), all.end(), [](const Visit &a, const Visit &b) {
        return std::tie(a.opened, a.id) < std::tie(b.opened, b.id);
    });
    return all;
}

std::optional<History::Claim> History::claim(const QString &id)
{
    if (m_pending.contains(id))
        return m_pending[id].stored;
    std::shared_ptr<SessionSlot> slot = m_slots.value(id).lock();
    if (!slot)
        slot = std::make_shared<SessionSlot>(id);
    if (!slot->tryLock())
        return std::nullopt;
    m_slots.insert(id, slot);
    // Read under the lock, since another window may have written it until now.
    Claim claimed{slot, {id}};
    if (failureOf([&] { claimed.visit = slot->readVisit(); })
        && !QDir(SessionSlot::folder()).exists(id + QLatin1String(".json")))
        return std::nullopt;
    return claimed;
}

History::Claim History::claimNew()
{
    m_slots.removeIf([](const auto &entry) { return entry.value().expired(); });
    const auto slot = std::make_shared<SessionSlot>();
    m_slots.insert(slot->id(), slot);
    return {slot, {slot->id()}};
}

void History::store(const Claim &claim)
{
    const bool wasHelped = claim.visit.game.hints > 0 || claim.visit.game.sawSolution;
    if (wasHelped)
        m_helped.insert(claim.visit.fingerprint);
    write(claim.visit.id, claim, [claim, wasHelped] {
        Visit visit = claim.visit;
        if (visit.fingerprint.isEmpty())
            visit.fingerprint = fingerprintOf(*claim.maze);
        claim.slot->tryLock();
        claim.slot->save(visit, *claim.maze);
        if (wasHelped)
            noteRouteShown(visit.fingerprint);
    });
}

void History::erase(const std::shared_ptr<SessionSlot> &slot)
{
    write(slot->id(), std::nullopt, [slot] { slot->erase(); });
}

void History::trim()
{
    constexpr qint64 mostCellsInFiles = 500'000'000;
    QList<Visit> all = visits();
    std::sort(all.begin(), all.end(), [](const Visit &a, const Visit &b) {
        return std::max(a.opened, a.shown) > std::max(b.opened, b.shown);
    });
    int rank = 0;
    int olderWalks = 0;
    qint64 cellsInFiles = 0;
    for (const Visit &visit : std::as_const(all)) {
        cellsInFiles += visit.code.isEmpty() ? qint64(visit.size.width()) * visit.size.height() : 0;
        const bool isRecent = ++rank <= keptVisits && cellsInFiles <= mostCellsInFiles;
        const bool isReadable = visit.size.isValid();
        if (isRecent || !isReadable || visit.edits != Visit::Edits::Saved
            || (visit.hasWalk() && ++olderWalks <= keptOlderWalks))
            continue;
        if (const std::optional<Claim> old = claim(visit.id);
            old && old->visit.shown == visit.shown)
            erase(old->slot);
    }
}

void History::write(const QString &id, const std::optional<Claim> &stored,
                    const std::function<void()> &work)
{
    m_cache.remove(id);
    m_pending[id] = {stored, m_pending.value(id).writes + 1};
    const auto failure = std::make_shared<std::optional<QString>>();
    m_writer.write([work, failure](const Progress &) { *failure = failureOf(work); },
                   [this, id, failure] {
                       // What could not be written stays in memory, so that it can still be gone
                       // back to.
                       if (--m_pending[id].writes == 0 && !*failure)
                           m_pending.remove(id);
                       // One message for a run of failures is enough.
                       if (!std::exchange(m_hasFailed, failure->has_value()) && *failure)
                           emit failed(
                               tr("Your game and edits cannot be kept for the next launch. %1")
                                   .arg(**failure));
                   });
}
