#pragma once

#include "core/Grid.h"

#include <QHash>
#include <QStringList>

/// One lane's step in words and figures, for the annotated maze and the panel under it.
struct StepNotes
{
    struct Chip
    {
        Cell cell = 0;
        QString name;
        QString rank; ///< such as "f=7", or empty
        QString sum;  ///< such as "4+3", or empty
        bool isNew = false;
    };

    QString frontierTitle; ///< empty for a lane that shows no frontier
    std::optional<Chip> taken;
    QList<Chip> waiting;     ///< the first of them, in the order of taking
    qint64 unlisted = 0;     ///< how many more wait
    bool hidesOrder = false; ///< in a quiz, where the list would give the answer away

    QStringList code; ///< or what a user's program printed at this step
    int line = -1;    ///< of the code
    QString lineNote;
    QString why;

    QHash<Cell, QString> remarks; ///< written small in a cell
};
