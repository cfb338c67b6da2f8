#pragma once

#include <QStringList>

// Each takes its own arguments, with its name first, and returns the exit status or throws Error.

int runGenerate(const QStringList &arguments);
int runSolve(const QStringList &arguments);
int runInfo(const QStringList &arguments);
int runConvert(const QStringList &arguments);
int runCompare(const QStringList &arguments);
int runCheck(const QStringList &arguments);
int runExercise(const QStringList &arguments);
int runBook(const QStringList &arguments);
