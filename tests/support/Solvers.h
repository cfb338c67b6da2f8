#pragma once

#include <QString>

/// The command for one of tests/programs/solvers.py.
inline QString testSolver(const QString &name)
{
    return "\"" MAZERACE_PYTHON "\" -S \"" MAZERACE_SOURCE "/tests/programs/solvers.py\" " + name;
}
