#pragma once

#include "core/Error.h"

#include <QStringList>

#include <span>

/// The ids of a catalogue's rows, as a list for a message.
template<typename Row>
QString idsOf(std::span<const Row> rows)
{
    QStringList ids;
    for (const Row &row : rows)
        ids.append(QString::fromLatin1(row.id));
    return ids.join(QLatin1String(", "));
}

/// Throws `complaint` where no row has the id, which becomes its %1; the valid ids become its %2.
template<typename Row>
const Row &rowById(std::span<const Row> rows, const QString &id, const QString &complaint)
{
    for (const Row &row : rows) {
        if (QStringView(id).trimmed().compare(QLatin1String(row.id), Qt::CaseInsensitive) == 0)
            return row;
    }
    throw Error(complaint.arg(id, idsOf(rows)));
}
