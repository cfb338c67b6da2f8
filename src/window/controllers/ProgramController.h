#pragma once

#include "programs/UserProgram.h"
#include "window/controllers/SolverController.h"

#include <QFileSystemWatcher>

/// Puts the user's own program into a lane, runs it again when it is saved, and looks for the
/// smallest maze that shows its fault.
class ProgramController : public Controller
{
    Q_OBJECT

public:
    ProgramController(const WindowParts &parts, SaveController &saver, SolverController &solvers);

private:
    void askForProgram();
    void writeStarter(const QString &suffix, const QString &filter);
    void race(const QString &command, const QString &claim);
    void watchFiles();
    void runAgain();
    void openSmallestExample(int lane);

    SaveController &m_saver;
    SolverController &m_solvers;
    QFileSystemWatcher m_watcher;
    QTimer m_settleTimer; ///< an editor saves in several steps
    QStringList m_files;
    Job m_exampleJob{this};
};
