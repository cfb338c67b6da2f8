#include "storage/Visit.h"

#include "core/Error.h"
#include "generate/MazeCode.h"

#include <QFileInfo>

namespace {

std::vector<Direction> movesFromLetters(const QString &letters, int sideCount)
{
    std::vector<Direction> moves;
    for (const char letter : letters.toLatin1()) {
        const std::optional<Direction> move = directionFromLetter(letter, sideCount);
        if (!move)
            throw Error(Text::tr("The file is damaged."));
        moves.push_back(*move);
    }
    return moves;
}

} // namespace

QString Visit::description() const
{
    QStringList parts{!path.isEmpty()   ? QFileInfo(path).fileName()
                      : !code.isEmpty() ? code.left(40)
                                        : Text::tr("Untitled")};
    if (code.isEmpty() && !size.isEmpty())
        parts.append(Text::size(size));
    if (isFinished && !game.moves.empty())
        parts.append(Text::tr("finished"));
    if (hasWalk())
        parts.append(Text::tr("%Ln move(s) walked", nullptr, int(game.moves.size())));
    if (rival)
        parts.append(Text::tr("against %1").arg(rival->solver.info->shortName()));
    if (edits != Edits::Saved)
        parts.append(Text::tr("unsaved edits"));
    return parts.join(QStringLiteral("  ·  "));
}

QJsonObject Visit::toJson() const
{
    QJsonObject data{{"fingerprint", fingerprint},
                     {"width", size.width()},
                     {"height", size.height()},
                     {"path", path},
                     {"fileStamp", fileStamp},
                     {"unsaved", edits != Edits::Saved},
                     {"parked", edits == Edits::Parked},
                     {"moves", QString::fromStdString(lettersOf(game.moves, sideCount))},
                     {"sides", sideCount},
                     {"milliseconds", game.milliseconds},
                     {"hints", game.hints},
                     {"sawSolution", game.sawSolution},
                     {"finished", isFinished},
                     {"opened", opened},
                     {"shown", shown}};
    if (!code.isEmpty())
        data.insert(u"code", code);
    if (rival) {
        constexpr double fastestInJson = 1e12;
        data.insert(u"rival", QJsonObject{{"solver", rival->solver.text()},
                                          {"pace", std::min(rival->pace, fastestInJson)},
                                          {"step", rival->step},
                                          {"won", rival->hasWon}});
    }
    return data;
}

Visit Visit::fromJson(const QString &id, const QJsonObject &data, qint64 written)
{
    Visit visit{id,
                data["fingerprint"].toString(),
                data["code"].toString(),
                {data["width"].toInt(), data["height"].toInt()},
                data["path"].toString(),
                data["fileStamp"].toString()};
    if (data["unsaved"].toBool())
        visit.edits = data["parked"].toBool() ? Edits::Parked : Edits::Open;
    visit.sideCount = data["sides"].toInt(4);
    visit.game = {movesFromLetters(data["moves"].toString(), visit.sideCount),
                  data["milliseconds"].toInteger(), data["hints"].toInt(),
                  data["sawSolution"].toBool()};
    visit.isFinished = data["finished"].toBool();
    if (const QJsonObject rival = data["rival"].toObject(); !rival.isEmpty())
        visit.rival = {SolverChoice::fromText(rival["solver"].toString()), rival["pace"].toDouble(),
                       rival["step"].toInteger(), rival["won"].toBool()};
    visit.opened = data["opened"].toInteger(written);
    visit.shown = data["shown"].toInteger(written);
    return visit;
}
