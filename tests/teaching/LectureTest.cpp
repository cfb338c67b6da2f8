#include "teaching/Lecture.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/TestMain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

class LectureTest : public QObject
{
    Q_OBJECT

    static Lecture someLecture()
    {
        Stop drawn{"<b>Größe</b> \"1\"",
                   "two\nlines",
                   {},
                   untidyShapedMaze(2),
                   solversFromText("astar:weight=2.5,dfs:limit=4")};
        drawn.order = orderFromText("WNES");
        drawn.overlays = {Overlays::Label::Estimate, true, true, false};
        drawn.isQuiz = true;
        Stop later = drawn;
        later.step = std::nullopt;
        Stop built{"", "", shapedRecipe(Shape::Hexagon, 6, 9)};
        built.showsBuilding = true;
        built.step = 12;
        return {drawn, built, later};
    }

private slots:
    void aLectureComesBackWhole()
    {
        const QByteArray bytes = lectureBytes(someLecture());
        QVERIFY(readLecture(bytes) == someLecture());
        QCOMPARE(QJsonDocument::fromJson(bytes)["mazes"].toArray().size(), 1);
        QVERIFY(readLecture("\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"))
                == someLecture());
    }

    void damageIsNamed()
    {
        const QByteArray bytes = lectureBytes(someLecture());
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(bytes).replace(before, after);
        };
        for (qsizetype length = 0; length < bytes.size() - 2; length += 7)
            VERIFY_REFUSED(readLecture(bytes.left(length)), "damaged at line");
        VERIFY_REFUSED(readLecture(with("\"version\": 1", "\"version\": 2")), "newer version");
        VERIFY_REFUSED(readLecture(with("dfs:limit", "dfs:depth")), "Stop 1: dfs has no setting");
        VERIFY_REFUSED(readLecture(with("\"step\": 12", "\"step\": \"12\"")), "Stop 2: “step”");
        VERIFY_REFUSED(readLecture(with("\"maze\": 0", "\"maze\": 1")), "no maze");
        VERIFY_REFUSED(readLecture("{}"), "mazerace-lecture");
    }

    void eachLessonIsTranslated()
    {
        const QJsonArray stops =
            QJsonDocument::fromJson(contentsOf(":/lessons.lecture"))["stops"].toArray();
        QCOMPARE(stops.size(), builtInLessons().size());
        for (const QJsonValue stop : stops) {
            for (const char *language : {"de", "es"})
                QVERIFY(stop["translations"][language]["caption"].toString().size() > 100);
        }
    }

    void eachLessonShowsWhatItClaims()
    {
        const Lecture lessons = builtInLessons();
        int next = 0;
        Maze maze;
        Solution left;
        Solution right;
        const auto turnTo = [&](const QString &title) {
            const Stop &stop = lessons.at(next++);
            maze = generate(*stop.recipe);
            left = solve(maze, stop.solvers[0]);
            right = solve(maze, stop.solvers[1]);
            return stop.title.startsWith(title);
        };
        const auto moves = [](const Solution &solution) { return solution.route->length(); };

        QVERIFY(turnTo("Queue") && moves(left) == oracleBest(maze) && right.steps < left.steps);
        QVERIFY(turnTo("DFS Finds") && moves(left) == oracleBest(maze)
                && moves(right) > 3 * moves(left));
        QVERIFY(right.counters.peakFrontier > left.counters.peakFrontier);
        QVERIFY(turnTo("Two Habits") && moves(left) == 13 && moves(right) == 9);
        QVERIFY(turnTo("A Limit") && oracleBest(maze) == 7 && left.outcome == Outcome::GaveUp);
        QVERIFY(moves(right) == 7 && right.steps == 76 && maze.freeCells() == 20);
        QVERIFY(turnTo("Searching From") && moves(left) == moves(right));
        QCOMPARE(qRound(10.0 * double(right.steps) / double(left.steps)), 5);
        QVERIFY(turnTo("The Wall") && left.outcome == Outcome::GaveUp && right.isFound());
        QVERIFY(turnTo("BFS Ignores") && moves(right) > moves(left) && 2 * right.cost < left.cost);
        QVERIFY(turnTo("f = g") && left.cost == 9 && right.cost == 9 && left.steps == 17
                && right.steps == 9);
        QVERIFY(turnTo("A* Against") && moves(left) == moves(right)
                && 3 * right.steps < left.steps);
        QVERIFY(turnTo("Greedy") && left.steps < right.steps
                && 2 * moves(left) >= 3 * moves(right));
        QCOMPARE(moves(right), oracleBest(maze));
        QVERIFY(turnTo("Ties") && moves(left) == moves(right) && right.steps / left.steps == 3);
        QVERIFY(turnTo("A Closer") && moves(left) == oracleBest(maze) && moves(right) == moves(left)
                && right.steps < left.steps);
        QVERIFY(turnTo("Admissibility") && oracleBest(maze, Weigh::Cost) == 23 && left.cost == 23);
        QVERIFY(right.cost == 27 && 2 * right.steps < left.steps);
        QCOMPARE(next, lessons.size());
    }
};

MAZERACE_TEST(LectureTest, QCoreApplication)
#include "LectureTest.moc"
