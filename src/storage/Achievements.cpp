#include "storage/Achievements.h"

#include "core/Error.h"
#include "storage/StoredJson.h"

#include <QFile>
#include <QLockFile>

namespace {

QString achievementsPath()
{
    return dataFolder(QStringLiteral("play")) + QLatin1String("/stars.json");
}

Achievements::Result resultOf(const QJsonValue &json)
{
    return {json["stars"].toInt(), json["milliseconds"].toInteger(), json["moves"].toInteger(),
            json["onTheDay"].toBool()};
}

QJsonObject jsonOfResult(const Achievements::Result &result)
{
    return {{"stars", result.stars},
            {"milliseconds", result.milliseconds},
            {"moves", result.moves},
            {"onTheDay", result.isOnTheDay}};
}

} // namespace

Achievements::Result Achievements::Result::bestWith(const Result &other) const
{
    if (stars == 0)
        return other;
    return {std::max(stars, other.stars), std::min(milliseconds, other.milliseconds),
            std::min(moves, other.moves), isOnTheDay || other.isOnTheDay};
}

Achievements Achievements::load()
{
    const QString path = achievementsPath();
    Achievements all;
    QJsonObject data;
    if (const auto failure =
            failureOf([&] { data = QFile::exists(path) ? readStored(path) : QJsonObject(); }))
        all.problem = Text::tr("Your stars and your streak cannot be read. %1 %2")
                          .arg(*failure, setAside(path));
    const QJsonObject levels = data["levels"].toObject();
    for (const QString &number : levels.keys())
        all.levels.insert(number.toInt() - 1, resultOf(levels[number]));
    const QJsonObject days = data["days"].toObject();
    for (const QString &date : days.keys())
        all.days.insert(QDate::fromString(date, Qt::ISODate), resultOf(days[date]));
    return all;
}

Achievements Achievements::update(const std::function<void(Achievements &)> &change)
{
    QLockFile lock(achievementsPath() + QLatin1String(".lock"));
    lock.lock();
    Achievements all = load();
    change(all);
    QJsonObject levels;
    for (auto level = all.levels.cbegin(); level != all.levels.cend(); ++level)
        levels.insert(QString::number(level.key() + 1), jsonOfResult(*level));
    QJsonObject days;
    for (auto day = all.days.cbegin(); day != all.days.cend(); ++day)
        days.insert(day.key().toString(Qt::ISODate), jsonOfResult(*day));
    if (const auto failure = failureOf([&] {
            writeStored(achievementsPath(), {{"levels", levels}, {"days", days}});
        }))
        all.problem = *failure;
    return all;
}

int Achievements::streakOn(QDate today) const
{
    int streak = 0;
    for (QDate day = days.value(today).isOnTheDay ? today : today.addDays(-1);
         days.value(day).isOnTheDay; day = day.addDays(-1))
        ++streak;
    return streak;
}

int Achievements::nextLevel(int count) const
{
    return levels.isEmpty() ? 0 : std::clamp(levels.lastKey() + 1, 0, count - 1);
}
