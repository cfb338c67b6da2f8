#pragma once

#include "arguments/MazeSource.h"
#include "search/SolverChoice.h"

#include <QCommandLineParser>
#include <QPageSize>

/// The options that both programs share, on QCommandLineParser. Every mistake throws Error.
class CommandLine
{
public:
    explicit CommandLine(const QString &description);

    /// Whether the arguments ask for help or the version, which need no display.
    static bool asksOnlyForText(int count, char **arguments);

    /// An option without a value name is a switch. "o,output" gives it two names.
    void add(const char *names, const QString &help, const char *valueName = "");
    void addRecipe();
    void addFile();
    /// A file or a recipe.
    void addSource();
    /// Any number of arguments that are not options.
    void addList(const QString &name, const QString &help);
    /// Any number of files, in place of a recipe.
    void addFiles();
    void addOrder();
    void addPaper();
    /// --program, and what it claims to be.
    void addPrograms();

    /// Returns false after printing help or the version.
    bool parse(const QStringList &arguments);

    bool has(const char *name) const { return m_parser.isSet(QLatin1String(name)); }
    QString value(const char *name, const QString &otherwise = {}) const
    {
        return has(name) ? m_parser.value(QLatin1String(name)) : otherwise;
    }
    QStringList values(const char *name) const { return m_parser.values(QLatin1String(name)); }
    QStringList list() const { return m_parser.positionalArguments(); }
    qint64 number(const char *name, qint64 otherwise, qint64 least, qint64 most) const;
    int choice(const char *name, const QStringList &choices, int otherwise = 0) const;
    void require(const char *name) const;
    void forbidTogether(const char *one, const char *other) const;

    bool hasSource() const;
    MazeSource source() const;
    ReadOptions readOptions() const;
    /// Where --generator lists several, the recipe has the first.
    Recipe recipe() const;
    QList<const GeneratorInfo *> generators() const;
    NeighbourOrder order() const;

    QList<SolverChoice> programs() const;
    /// With --as and --timeout.
    std::shared_ptr<const Program> program(const QString &command,
                                           const QString &submission = {}) const;
    /// Nothing without --paper. It is a mistake unless `path` is a PDF.
    std::optional<QPageSize> paperFor(const QString &path) const;

private:
    void addEnds();
    void addReadOptions();
    Recipe recipeFromOptions() const;

    bool hasAny(std::span<const char *const> names) const;

    QCommandLineParser m_parser;

    bool m_takesFile = false;
    bool m_takesList = false;
    bool m_takesRecipe = false;
};

/// Sets the names under which settings and data are kept, and the version.
void introduceApplication();

/// Prints an error, and returns the exit status for it.
int complain(const QString &message);
