#include "arguments/CommandLine.h"
#include "cli/Commands.h"
#include "cli/Console.h"
#include "cli/FaultJson.h"
#include "cli/MazeOutput.h"
#include "core/Parallel.h"
#include "files/AtomicFile.h"
#include "files/Csv.h"
#include "files/MazeFiles.h"
#include "generate/MazeCode.h"
#include "programs/Checking.h"
#include "programs/TestMazes.h"

#include <QJsonArray>

namespace {

struct Marked
{
    std::shared_ptr<const Program> program;
    CheckResult result = {};

    /// The code of the maze that shows its fault, or the file.
    QString where() const
    {
        const TestMaze &maze = result.failure->maze;
        return maze.recipe ? codeOf(*maze.recipe) : maze.file;
    }
};

std::vector<Marked> programsToCheck(const CommandLine &line)
{
    std::vector<Marked> all;
    if (line.list().isEmpty())
        line.require("program");
    else if (line.values("program").size() > 1)
        throw Error(Text::tr("Submissions are run by one --program."));
    for (const QString &submission : line.list())
        all.push_back({line.program(line.value("program"), submission)});
    for (const QString &command : all.empty() ? line.values("program") : QStringList())
        all.push_back({line.program(command)});
    return all;
}

QList<TestMaze> mazesToCheckOn(const CommandLine &line)
{
    QList<TestMaze> mazes = line.has("maze") ? QList<TestMaze>() : testMazesOf(standardSet());
    for (const NamedMaze &file : readMazeFiles(line.values("maze")))
        mazes.append({file.maze, {}, file.name});
    return mazes;
}

void checkAll(std::vector<Marked> &all, const QList<TestMaze> &mazes)
{
    // A class is spread over the cores by program, so that one that hangs holds up only its own.
    QThreadPool *pool = QThreadPool::globalInstance();
    const bool isByProgram = qint64(all.size()) >= 4 * pool->maxThreadCount();
    const Progress progress = terminalProgress(Text::tr("Checking"));
    const auto count = double(all.size());
    forEachInParallel(
        isByProgram ? pool : nullptr, qint64(all.size()), progress, [&](qint64 index) {
            all[index].result =
                isByProgram
                    ? check(*all[index].program, mazes, nullptr, {})
                    : check(*all[index].program, mazes, pool,
                            progress.part(double(index) / count, double(index + 1) / count));
        });
}

QJsonObject jsonOfMarks(const std::vector<Marked> &all)
{
    QJsonArray results;
    for (const Marked &marked : all) {
        QJsonObject result{{"program", marked.program->command()},
                           {"passed", !marked.result.failure},
                           {"mazes", marked.result.mazes},
                           {"repeats", marked.result.repeats},
                           {"fault", QJsonValue()}};
        if (const std::optional<Counterexample> &failure = marked.result.failure) {
            QJsonObject fault = jsonOfFault(failure->fault);
            fault.insert(u"code", failure->maze.recipe ? marked.where() : QJsonValue());
            fault.insert(u"file", failure->maze.recipe ? QJsonValue() : marked.where());
            fault.insert(u"cells", failure->maze.maze.freeCells());
            result.insert(u"fault", fault);
        }
        results.append(result);
    }
    return {{"results", results}};
}

void writeMarks(QIODevice &file, const std::vector<Marked> &all)
{
    file.write("program,passed,kind,message,step,maze,mazes,repeats\n");
    for (const Marked &marked : all) {
        QByteArrayList fields{csvText(marked.program->command()), "true", "", "", "", ""};
        if (const std::optional<Counterexample> &failure = marked.result.failure)
            fields = {fields.first(),
                      "false",
                      failure->fault.kind.toLatin1(),
                      csvText(failure->fault.text()),
                      QByteArray::number(failure->fault.step),
                      csvText(marked.where())};
        fields << QByteArray::number(marked.result.mazes)
               << QByteArray::number(marked.result.repeats);
        file.write(fields.join(',') + '\n');
    }
}

void printMarks(const std::vector<Marked> &all)
{
    QList<QStringList> table{
        {Text::tr("Program"), Text::tr("Result"), Text::tr("Maze"), Text::tr("Remarks")}};
    for (const Marked &marked : all) {
        const CheckResult &result = marked.result;
        QStringList row{Text::printable(marked.program->command())};
        if (result.failure)
            row << Text::tr("failed") << marked.where() << result.failure->fault.text();
        else
            row << Text::tr("passed") << Text::tr("all %1").arg(Text::number(result.mazes))
                << (result.repeats > 0
                        ? Text::tr("%Ln repeated visit(s)", nullptr, int(result.repeats))
                        : QString());
        table.append(row);
    }
    printTable(table, 4);
}

} // namespace

int runCheck(const QStringList &arguments)
{
    CommandLine line(Text::tr(
        "Checks your own solver, or a class's, on many mazes. Programs run with your rights. "
        "The exit status is 1 if one fails."));
    line.addPrograms();
    line.addList(QStringLiteral("SUBMISSION"),
                 Text::tr("Files that are each run by --program, as its last argument."));
    line.add("maze",
             Text::tr("A maze file, in place of the standard set. May be given more than once."),
             "FILE");
    line.add("csv", Text::tr("Write a row for each program."), "FILE");
    line.add("json", Text::tr("Print JSON."));
    if (!line.parse(arguments))
        return 0;
    line.require("as");
    std::vector<Marked> all = programsToCheck(line);
    const QString csv = line.value("csv");
    const bool printsCsv = line.has("csv") && namesStandardOutput(csv);
    if (printsCsv && line.has("json"))
        throw Error(
            Text::tr("CSV and JSON cannot both go to the standard output. Give --csv a file."));
    if (line.has("csv") && !printsCsv) {
        // A shell makes `--csv *.py` name the first submission.
        requireSuffix(csv, QStringLiteral(".csv"));
        for (const QString &input : line.values("maze"))
            requireOriginalKept(input, csv);
        requireWritable(csv);
    }

    checkAll(all, mazesToCheckOn(line));
    const auto write = [&](QIODevice &file) { writeMarks(file, all); };
    if (line.has("csv") && !printsCsv)
        writeAtomically(csv, write);
    if (printsCsv)
        writeOutput(write);
    else if (line.has("json"))
        printJson(jsonOfMarks(all));
    else
        printMarks(all);
    return std::any_of(all.begin(), all.end(),
                       [](const Marked &marked) { return marked.result.failure.has_value(); })
               ? 1
               : 0;
}
