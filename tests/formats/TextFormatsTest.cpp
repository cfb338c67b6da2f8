#include "formats/NativeFormat.h"
#include "formats/text/MovingAiMap.h"
#include "formats/text/PostAndWall.h"
#include "generate/Recipe.h"
#include "support/Checks.h"
#include "support/Files.h"
#include "support/Oracle.h"
#include "support/Readings.h"
#include "support/TestMain.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>

namespace {

template<typename Writer>
QByteArray written(Writer write, const Maze &maze)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer, maze, Progress());
    return buffer.data();
}

QByteArray nativeBytes(const Maze &maze, const QString &code = {})
{
    return written([&](QIODevice &out, const Maze &,
                       const Progress &) { writeNativeMaze(out, maze, code, {}); },
                   maze);
}

/// Size, ends and shortest route, as in "5x3 1,1>3,1 2".
QString digestOf(const Maze &maze)
{
    QStringList goals;
    for (const Cell goal : maze.goals())
        goals.append(Text::point(maze.grid().pointOf(goal)));
    return QString("%1x%2 %3>%4 %5")
        .arg(maze.grid().width())
        .arg(maze.grid().height())
        .arg(Text::point(maze.grid().pointOf(maze.start())), goals.join(';'))
        .arg(oracleBest(maze).value_or(-1));
}

const QList<std::tuple<const char *, QString, QString>> samples{
    {"posts", "+---+---+---+\n| S     |   |\n+---+   +   +\n| G         |\n+---+---+---+\n",
     "3x2 0,0>0,1 3"},
    {"posts with gaps", "+  +--+--+\n|        |\n+--+--+  +\n|        |\n+  +--+--+\n",
     "3x2 0,0>0,1 5"},
    {"posts missing", "o-o-o-o-o\n|       |\no  -o-  o\n|       |\no-o-o-o-o\n",
     "4x2 0,1>1,0;2,0;1,1;2,1 1"},
    {"numbers", "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 0 0 0\n2 0 1 1 1 0\n2 1 1 1 1 0\n",
     "3x2 0,1>1,0;1,1 2"},
    {"numbers from 1",
     "1 1 0 1 1 1\n1 2 1 0 0 1\n2 1 0 0 1 1\n2 2 1 0 0 0\n3 1 1 1 1 0\n3 2 1 1 1 0\n",
     "3x2 0,1>1,0;1,1 2"},
    {"map", "type octile\nheight 3\nwidth 4\nmap\n@.T.\n@.W.\n@.GS\n", "4x3 1,0>3,2 4"},
    {"blocks", "#######\n#S#   #\n# # # #\n#   #G#\n#######\n", "7x5 1,1>5,3 10"},
    {"blocks with openings", "# #####\n# #   #\n# # # #\n#   #  \n#######\n", "7x5 1,0>6,3 12"},
    {"pacman", "%%%%%%%\n%. P .%\n%%%%%%%\n", "7x3 3,1>1,1;5,1 2"},
    {"letters", "XXXXX\nXAXBX\nXOOOX\nXXXXX\n", "5x4 1,1>3,1 4"},
    {"commas", "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n", "5x5 1,0>1,4 8"},
    {"spaces", "0 1 0 0 0 0\n0 1 0 1 1 0\n0 0 0 1 0 0\n1 1 1 1 0 1\n0 0 0 1 0 0\n",
     "6x5 0,0>5,4 15"},
    {"spaced symbols", "# # # # #\n# S #   #\n#       #\n# # # E #\n", "5x4 1,1>3,3 4"},
    {"star posts", "*-*-*-*\n|S  |G|\n*-* * *\n|     |\n*-*-*-*\n", "3x2 0,0>2,0 4"},
    {"boxes", "┌───────┬───┐\n│ S     │ G │\n├───╴   ╵   │\n│           │\n└───────────┘\n",
     "3x2 0,0>2,0 4"},
    {"compact boxes", "┌─┬┐\n├╴╵│\n└──┘\n", "3x2 0,0>2,1 3"},
    {"underscores", " _____\n|_  | |\n|_____|\n", "3x2 0,0>2,1 3"},
    {"hex digits", "D3B\nD46\n\n0,0\n2,0\nESEN\n", "3x2 0,0>2,0 4"},
    {"cell table",
     "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, "
     "2)\",0,1,1,0\n",
     "2x2 0,0>1,1 2"},
    {"no route",
     "1,1,1,1,1,1,1,1,1\n1,S,0,0,1,0,0,0,1\n1,0,1,0,1,0,1,0,1\n1,0,1,0,1,0,1,0,1\n1,0,1,1,1,1,1,0,"
     "1\n1,0,0,0,1,0,0,G,1\n1,1,1,1,1,1,1,1,1\n",
     "9x7 1,1>7,5 -1"},
    {"Stanford", "-@---\n-@-@-\n---@-\n", "5x3 0,0>4,2 10"},
    {"letters of its own", "WWWWW\nWSWEW\nWCCCW\nWWWWW\n", "5x4 1,1>3,1 4"},
    {"full blocks", "█████\n█S█F█\n█   █\n█████\n", "5x4 1,1>3,1 4"},
};

QList<std::pair<const char *, QByteArray>> waysToSave(const QString &text)
{
    const auto eachLine = [&](const QString &before, const QString &after) {
        return (before + text.chopped(1).split('\n').join(after + '\n' + before) + after).toUtf8();
    };
    const auto utf16 = [&](QStringConverter::Encoding order) -> QByteArray {
        return QStringEncoder(order, QStringConverter::Flag::WriteBom)(text);
    };
    return {{"plain", text.toUtf8()},
            {"CRLF", eachLine("", "\r")},
            {"CR", text.toUtf8().replace('\n', '\r')},
            {"mark", "\xEF\xBB\xBF" + text.toUtf8()},
            {"UTF-16LE", utf16(QStringConverter::Utf16LE)},
            {"UTF-16BE", utf16(QStringConverter::Utf16BE)},
            {"trailing", eachLine("", "  \t")},
            {"indented", eachLine("    ", "")},
            {"tabbed", eachLine("\t", "")},
            {"double spaced", eachLine("", "\n")},
            {"lower case", text.toLower().toUtf8()},
            {"title", "Maze 7: Start (S) to Goal (G), by A. N. Other\n\n" + text.toUtf8()},
            {"underlined", "My maze\n=======\n" + text.toUtf8()},
            {"comments", "# exercise 2\n" + text.toUtf8() + "# the end\n"},
            {"short comment", "# 2\n" + text.toUtf8()},
            {"size line", "23 42\n" + text.toUtf8()},
            {"fenced", "```\n" + text.toUtf8() + "```\n"},
            {"no-break spaces", QString(text).replace(' ', QChar::Nbsp).toUtf8()}};
}

} // namespace

class TextFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWayOfSavingGivesTheSameMaze_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("digest");
        for (const auto &[name, text, digest] : samples) {
            for (const auto &[way, bytes] : waysToSave(text))
                QTest::addRow("%s, %s", name, way) << bytes << digest;
        }
        const QByteArray matrix = std::get<1>(samples[10]).toUtf8();
        const QString digest = std::get<2>(samples[10]);
        const auto with = [&](const char *from, const char *to) {
            return QByteArray(matrix).replace(from, to);
        };
        QTest::newRow("full-width digits") << with("1,0", "１,０") << digest;
        QTest::newRow("semicolons") << with(",", ";") << digest;
        QTest::newRow("tabs") << with(",", "\t") << digest;
        QTest::newRow("no separator") << with(",", "") << digest;
        QTest::newRow("quoted") << '"' + with(",", "\",\"").replace("\n", "\"\n\"").chopped(1)
                                << digest;
        QTest::newRow("decimals") << with(",", ".0 ") << digest;
        QTest::newRow("empty for free") << with("0", "") << digest;
        QTest::newRow("empty columns and rows") << ",,,,,,\n" + with("\n", ",,\n") << digest;
        QTest::newRow("python") << "maze = [[" + with("\n", "],\n        [").chopped(11) + "]\n"
                                << digest;
        QTest::newRow("json") << "[[" + with("\n", "],[").chopped(2) + "]" << digest;
        QTest::newRow("strings") << '"' + with(",", "").replace("\n", "\",\n\"").chopped(1)
                                 << digest;
        QTest::newRow("matlab") << "maze = [" + with(",", " ").replace("\n", ";\n").chopped(2)
                                       + "];"
                                << digest;
        QTest::newRow("remarks") << '{' + with("\n", "}, // row\n{").chopped(1) << digest;
        QTest::newRow("indented json")
            << "[\n [\n  " + with(",", ",\n  ").replace("1\n1", "1\n ],\n [\n  1") + " ]\n]\n"
            << digest;
        QTest::newRow("numbered rows")
            << QByteArray("1 # ###\n2 #   #\n3 ### #\n4 #   #\n5 # ###\n") << digest;
        QTest::newRow("a rule of stars") << "*****\n" + with(",", "").replace("1", "#") << digest;
        QTest::newRow("a solution in stars") << with("1,0,0,0,1", "1,*,*,*,1") << digest;
        QTest::newRow("a row of spaces")
            << QByteArray("S ###\n# ###\nBLANK\n####G\n").replace("BLANK", QByteArray(5, ' '))
            << "5x4 0,0>4,3 7";
        QTest::newRow("an unusual wall") << with(",", "").replace("1", "@") << digest;
        QTest::newRow("two by two") << QByteArray("S#\n.G\n") << "2x2 0,0>1,1 2";
        QTest::newRow("free edges are no doors")
            << QByteArray(".....\n####.\n.....\n.####\n.....\n") << "5x5 0,0>4,4 16";
        QTest::newRow("posts with an exit")
            << QByteArray("+-+-+-+\n|E   S|\n+-+-+-+\n") << "3x1 2,0>0,0 2";
        QTest::newRow("data frame") << QByteArray(
            ",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,0,1,1,1\n")
                                    << digest;
    }
    void everyWayOfSavingGivesTheSameMaze()
    {
        QFETCH(const QByteArray, bytes);
        QString found;
        const std::optional<QString> failure =
            failureOf([&] { found = digestOf(readMaze(bytes).maze); });
        QTEST(failure.value_or(found), "digest");
    }

    void badInputIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &bytes, const char *words) {
            QTest::newRow(name) << bytes << words;
        };
        row("empty", "", "empty");
        row("blank", " \n\n", "empty");
        row("prose", "Dear reader,\nthis is 1 letter and no maze.\n", "No maze");
        row("figures", "12,7,33,9\n1,18,25,4\n90,2,61,5\n", "No maze");
        row("program",
            QByteArray("\x7F"
                       "ELF\2\1\1\0\0",
                       9),
            "neither text");
        row("posts cut off", "+-+-+\n|   |\n+-+ +\n|   |\n", "Line 4");
        row("posts cut at a post line", "+-+-+-+-+\n|       |\n+ + +-+ +\n", "cut off");
        row("posts out of line", "+---+---+\n|    |  |\n+---+---+\n", "Line 2");
        row("two post mazes", "+-+\n| |\n+-+\n\n+-+\n| |\n+-+\n", "one maze");
        row("two block mazes", "#####\n#S  #\n#####\n\n#####\n#  G#\n#####\n", "one maze");
        row("unknown line art", "^---^---^\n| S     |\n^---^   ^\n| G |   |\n^---^---^\n",
            "No maze");
        row("two starts", "#####\n#S G#\n#S  #\n#####\n", "Line 3");
        row("words inside", "#####\n#S  #\nsecond level\n#  G#\n#####\n", "Line 3");
        row("fewer rows than promised", "6 5\n#####\n#S G#\n#   #\n", "cut off");
        row("tab inside", "#####\n#S\t#\n#  G#\n#####\n", "Line 2");
        row("all wall", "###\n###\n", "Every cell");
        row("unknown wall", "5775\n7557\n5775\n7557\n", "--wall");
        row("a maze either way", "00000\n11110\n00000\n01111\n00000\n", "--wall 1");
        row("edges", "0 1\n1 2\n2 5\n5 4\n4 7\n", "list of edges");
        row("no goal", "#####\n#  S#\n#   #\n#####\n", "--goal");
        row("three marks", "#######\n#K  L #\n#   M #\n#######\n", "“K”");
        row("three gaps", "## ## ###\n#       #\n#        \n#       #\n#########\n", "3 gap");
        row("ends in JSON", "{\n\"start\": [0, 1],\n\"grid\": [\n\"..#\",\n\".#.\",\n\"...\"\n]\n}",
            "--start");
        row("ragged", "#######\n#S....#\n#..\n#....G#\n#######\n", "length");
        row("map cut off", "type octile\nheight 9\nwidth 2\nmap\n..\n", "cut off");
        row("map too large", "type octile\nheight 99999\nwidth 99999\nmap\n", "a side");
        row("map symbol", "type octile\nheight 1\nwidth 2\nmap\n.?\n", "Line 5");
        row("numbers cut off", "0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 0 1 1 0\n", "cut off");
        row("numbers too large", "0 0 0 0 1 1\n31000 31000 1 1 0 0\n", "at most");
        row("binary cut off", QByteArray(200, 3), "256 bytes");
        row("too wide", QByteArray(32001, '#') + "\nS G\n", "maze");
    }
    void badInputIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        VERIFY_REFUSED(readMaze(bytes), words);
    }

    void optionsOverruleWhatWouldBeAssumed()
    {
        const QByteArray text = "1 1 0\n0 1 1\n0 0 1\n";
        QVERIFY(readMaze(text).assumed.join(' ').contains("“0” is taken as the wall"));
        const Reading reading = readMaze(text, {{"0"}, QPoint(2, 2), {{0, 0}}});
        QCOMPARE(digestOf(reading.maze), "3x3 2,2>0,0 4");
        QCOMPARE(reading.assumed, QStringList());
        VERIFY_REFUSED(readMaze(text, {{"0"}, QPoint(3, 0)}), "outside");
        VERIFY_REFUSED(readMaze(text, {{"0"}, QPoint(2, 0)}), "inside a wall");
        VERIFY_REFUSED(readMaze(text, {{"#"}}), "has no");
    }

    void aSpoiltCellIsNamed()
    {
        VERIFY_REFUSED(readMaze("1,1,NULL,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n"),
                       QRegularExpression("NULL|Line 1"));
    }

    void aHeaderGivesTheEndsWhereItHasOneMeaning()
    {
        QCOMPARE(digestOf(readMaze("3 7\n1 5\n1 2\n#######\n#     #\n#######\n").maze),
                 "7x3 5,1>2,1 3");
    }

    void aMatrixOfCostsIsReadOnlyOnRequest()
    {
        const QByteArray text = "1,3,1,2\n1,5,0,9\n4,2,1,1\n";
        VERIFY_REFUSED(readMaze(text), "--costs");
        QCOMPARE(oracleBest(readMaze(text, {.hasCosts = true}).maze, Weigh::Cost),
                 1 + 4 + 2 + 1 + 1);
        VERIFY_REFUSED(readMaze("1,1,1\n1,12,1\n1,1,4\n", {.hasCosts = true}), "“12”");
    }

    void aWallThatOneSideHasStands()
    {
        QByteArray bytes(256, 0);
        bytes[0] = 2 | 1; // the bottom left cell, walled to the east and north
        const Reading reading = readMaze(bytes);
        QCOMPARE(digestOf(reading.maze), "16x16 0,15>7,7;8,7;7,8;8,8 -1");
        QVERIFY(reading.assumed.first().contains("disagree"));
    }

    void textIsWrittenAsDocumented()
    {
        Maze maze(Grid(2, 1));
        maze.setPassage(0, Direction::East, true);
        QCOMPARE(written(writePostAndWall, maze), "+---+---+\n| S   G |\n+---+---+\n");
        QCOMPARE(written(writePostAndWall, Maze()), "+---+\n| SG|\n+---+\n");
        QCOMPARE(written(writeMovingAiMap, maze),
                 "type octile\nheight 3\nwidth 5\nmap\n@@@@@\n@...@\n@@@@@\n");
    }

    void formatsKeepWhatTheyCanHold()
    {
        for (quint32 seed = 0; seed < 1500; ++seed) {
            const Maze maze = untidyMaze(seed);
            const Reading native = readMaze(nativeBytes(maze, "a code"));
            VERIFY_FOR(seed,
                       native.maze == maze && native.code == "a code" && native.assumed.isEmpty());

            const Maze text = readMaze(written(writePostAndWall, maze)).maze;
            QCOMPARE(digestOf(text), digestOf(maze));
            VERIFY_FOR(seed, (text == maze) == lossesInPostAndWall(maze).isEmpty());

            const QByteArray map = written(writeMovingAiMap, maze);
            const int factor = readMaze(map).maze.grid() == maze.grid() ? 1 : 2;
            const auto inMap = [&](Cell cell) {
                return maze.grid().pointOf(cell) * factor + QPoint(1, 1) * (factor - 1);
            };
            ReadOptions ends{{}, inMap(maze.start())};
            std::transform(maze.goals().begin(), maze.goals().end(), std::back_inserter(ends.goals),
                           inMap);
            QCOMPARE(oracleBest(readMaze(map, ends).maze).value_or(-factor),
                     oracleBest(maze).value_or(-1) * factor);
        }
    }

    void aNativeFileTakesTwoBitsACell()
    {
        QVERIFY(nativeBytes(generate({{400, 300}})).size() < 400 * 300 / 4 + 80);
    }

    void anyDamageToANativeFileIsDetected()
    {
        const QByteArray whole = nativeBytes(generate({{6, 5}, &allGenerators()[0], 1, 20, 50}));
        for (qsizetype at = 5; at < whole.size(); ++at) {
            VERIFY_REFUSED(readMaze(whole.first(at)), "damaged");
            for (int bit = 0; bit < 8; ++bit) {
                QByteArray changed = whole;
                changed[at] = char(changed[at] ^ 1 << bit);
                VERIFY_REFUSED(readMaze(changed), QRegularExpression("damaged|newer"));
            }
        }
        VERIFY_REFUSED(readMaze(QByteArray(whole).replace(9, 1, "\x07")), "version 7");
    }

    // The bytes are spelled out from docs/formats.md, so that a change of the format cannot pass.
    void versionOneOfTheNativeFormatOpens()
    {
        QByteArray bytes =
            QByteArray::fromHex("894d415a450d0a1a 0001 00000006 737175617265 00000000 00000002 "
                                "00000002 04 00000001 00000001 00000002 12 9111");
        bytes += QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
        const Maze maze = readMaze(bytes).maze;
        QCOMPARE(digestOf(maze), "2x2 1,0>0,1 -1");
        QCOMPARE(maze.cost(1), 9);
        QCOMPARE(maze.exits(2), DirectionSet(Direction::North) | Direction::East);
        QCOMPARE(nativeBytes(maze), bytes);
    }

    void fuzzFindingsAndMangledSamplesGiveASoundMazeOrAMessage()
    {
        QByteArrayList inputs;
        for (const QFileInfo &file :
             QDir(MAZERACE_SOURCE "/tests/formats/findings").entryInfoList(QDir::Files))
            inputs.append(contentsOf(file.filePath()));
        QRandomGenerator random(1);
        for (int round = 0; round < 20000; ++round) {
            QByteArray bytes = std::get<1>(samples[round % samples.size()]).toUtf8();
            for (int changes = random.bounded(1, 5); changes > 0; --changes)
                bytes.replace(
                    random.bounded(bytes.size()), random.bounded(3),
                    QByteArray(random.bounded(3), "+-|o#01, \n\tSG[]\""[random.bounded(16)]));
            inputs.append(bytes);
        }
        for (const QByteArray &bytes : std::as_const(inputs)) {
            Maze maze;
            failureOf([&] { maze = readMaze(bytes).maze; });
            QVERIFY2(isSound(maze), bytes.constData());
        }
    }
};

MAZERACE_TEST(TextFormatsTest, QCoreApplication)
#include "TextFormatsTest.moc"
