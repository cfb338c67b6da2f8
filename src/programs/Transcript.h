#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

/// What a program printed, split by the protocol and not yet judged.
struct Transcript
{
    static Transcript of(QByteArrayView printed);

    std::vector<qint64> visits;
    /// The last answer. `no-route` is a route without cells.
    std::optional<std::vector<qint64>> answer;
    QByteArray output;               ///< the other lines
    std::vector<quint32> outputEnds; ///< how much of it came before each visit
    /// The first line that begins with a word of the protocol, and does not go on like one.
    QByteArray nearMiss;
};
