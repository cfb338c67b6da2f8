#pragma once

#include <QDate>
#include <QMap>

/// The stars that the player has on levels and daily mazes.
struct Achievements
{
    struct Result
    {
        int stars = 0;
        qint64 milliseconds = 0;
        qint64 moves = 0;
        bool isOnTheDay = false; ///< a daily maze counts for the streak only then

        /// The better of each figure.
        Result bestWith(const Result &other) const;
    };

    /// Both set a file that cannot be read aside, and say so in `problem`.
    static Achievements load();
    /// Changes the stored ones under their lock, so that windows cannot erase each other's.
    static Achievements update(const std::function<void(Achievements &)> &change);

    /// The days in a row up to today, or up to yesterday while today's maze is still to do.
    int streakOn(QDate today) const;
    /// The index of the level after the highest that was finished.
    int nextLevel(int count) const;

    QMap<int, Result> levels; ///< by index
    QMap<QDate, Result> days;
    QString problem;
};
