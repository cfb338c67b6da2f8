#pragma once

#include "play/Game.h"

#include <QJsonObject>

/// One entry of the history: what was going on in a maze when it was last shown.
struct Visit
{
    enum class Edits {
        Saved,
        Open,   ///< unsaved, in a window; if that is gone, it crashed
        Parked, ///< unsaved, and left for another maze of the history
    };

    QString id;
    QString fingerprint = {};
    QString code = {}; ///< empty if the maze is kept in a file beside the entry
    QSize size = {};
    QString path = {};
    QString fileStamp = {};
    Edits edits = Edits::Saved;
    GameState game = {};
    bool isFinished = false;
    std::optional<RivalState> rival = {};
    /// In milliseconds since 1970. Going back and forth changes only the second.
    qint64 opened = 0;
    qint64 shown = 0;
    int sideCount = 4; ///< which tells the letters of the moves

    bool hasWalk() const { return !game.moves.empty() && !isFinished; }
    /// A line for a menu.
    QString description() const;

    QJsonObject toJson() const;
    /// `written` stands in for the times that release 1.0.0 did not store. Throws Error.
    static Visit fromJson(const QString &id, const QJsonObject &data, qint64 written);
};
