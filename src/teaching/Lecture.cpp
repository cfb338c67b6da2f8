#include "teaching/Lecture.h"

#include "core/Error.h"
#include "formats/JsonDocument.h"
#include "generate/MazeCode.h"
#include "timeline/BuildRun.h"
#include "timeline/Race.h"

#include <QFile>
#include <QJsonArray>

namespace {

constexpr QLatin1String lectureFormat("mazerace-lecture");
constexpr int lectureVersion = 1;

QStringList labelIds()
{
    return {"none", "visit", "g", "f"};
}

void readShown(Stop &stop, const QJsonObject &json)
{
    const qsizetype label = labelIds().indexOf(fieldOf(json, "label", "none").toString());
    if (label < 0)
        throw Error(Text::tr("“%1” has a value of the wrong kind.").arg(QLatin1String("label")));
    stop.overlays = {Overlays::Label(label), fieldOf(json, "arrows", false).toBool(),
                     fieldOf(json, "overestimates", false).toBool()};
    if (json.contains(u"stepView"))
        stop.overlays.steps = fieldOf(json, "stepView", false).toBool();
    stop.showsHeat = fieldOf(json, "heat", false).toBool();
    stop.isQuiz = fieldOf(json, "quiz", false).toBool();
}

Stop readStop(const QJsonObject &json, const QList<Maze> &mazes)
{
    //: The code of this language, under which a lecture may hold its translation.
    const QJsonObject translated = json["translations"][Text::tr("en")].toObject();
    const QJsonObject &words = translated.isEmpty() ? json : translated;
    Stop stop{fieldOf(words, "title", "").toString(), fieldOf(words, "caption", "").toString()};
    if (const int index = fieldOf(json, "maze", -1).toInt(-1); index >= 0 && index < mazes.size())
        stop.maze = mazes[index];
    else if (json.contains(u"code"))
        stop.recipe = recipeFromCode(fieldOf(json, "code", "").toString());
    else
        throw Error(Text::tr("It has no maze."));

    for (const auto &lane : fieldOf(json, "lanes", QJsonArray()).toArray())
        stop.solvers.append(SolverChoice::fromText(lane.toString()));
    if (stop.solvers.size() > Race::mostLanes)
        throw Error(Text::tr("A picture shows up to four solvers."));
    stop.showsBuilding = fieldOf(json, "building", false).toBool() && stop.recipe
                         && stop.recipe->grid().cellCount() <= BuildRun::cellLimit;
    stop.order = orderFromText(fieldOf(json, "order", "NESW").toString());
    stop.step = json["step"] == "end"
                    ? std::nullopt
                    : std::optional(std::max<Steps>(0, fieldOf(json, "step", 0).toInteger()));
    readShown(stop, json);
    return stop;
}

QJsonObject jsonOfStop(const Stop &stop)
{
    QJsonArray lanes;
    for (const SolverChoice &solver : stop.solvers)
        lanes.append(solver.text());
    QJsonObject json{{"title", stop.title},
                     {"caption", stop.caption},
                     {"lanes", lanes},
                     {"order", stop.order.letters().c_str()},
                     {"step", stop.step ? QJsonValue(*stop.step) : QJsonValue("end")},
                     {"label", labelIds().at(int(stop.overlays.label))}};
    for (const auto &[name, isOn] : {std::pair("arrows", stop.overlays.arrows),
                                     {"overestimates", stop.overlays.overestimates},
                                     {"building", stop.showsBuilding},
                                     {"heat", stop.showsHeat},
                                     {"quiz", stop.isQuiz}}) {
        if (isOn)
            json.insert(QLatin1String(name), true);
    }
    if (stop.overlays.steps)
        json.insert(u"stepView", *stop.overlays.steps);
    if (stop.recipe)
        json.insert(u"code", codeOf(*stop.recipe));
    return json;
}

} // namespace

Lecture readLecture(const QByteArray &bytes, const Progress &progress)
{
    const QJsonObject json = readDocument(bytes, lectureFormat, lectureVersion);
    QList<Maze> mazes;
    for (const auto &text : fieldOf(json, "mazes", QJsonArray()).toArray())
        mazes.append(readEmbeddedMaze(text.toString(), progress));
    if (!json["stops"].isArray())
        throw Error(Text::tr("“%1” has a value of the wrong kind.").arg(QLatin1String("stops")));
    Lecture lecture;
    for (const auto &stop : json["stops"].toArray()) {
        if (const auto problem =
                failureOf([&] { lecture.append(readStop(stop.toObject(), mazes)); }))
            throw Error(Text::tr("Stop %1: %2").arg(lecture.size() + 1).arg(*problem));
    }
    return lecture;
}

QByteArray lectureBytes(const Lecture &lecture, const Progress &progress)
{
    // Stops on one maze share it.
    QList<Maze> mazes;
    QJsonArray texts;
    QJsonArray stops;
    for (const Stop &stop : lecture) {
        QJsonObject json = jsonOfStop(stop);
        if (stop.maze && !mazes.contains(*stop.maze)) {
            mazes.append(*stop.maze);
            texts.append(embeddedMaze(*stop.maze, progress));
        }
        if (stop.maze)
            json.insert(u"maze", mazes.indexOf(*stop.maze));
        stops.append(json);
    }
    return documentBytes({{"mazes", texts}, {"stops", stops}}, lectureFormat, lectureVersion);
}

Lecture builtInLessons()
{
    QFile file(QStringLiteral(":/lessons.lecture"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    return readLecture(file.readAll());
}
