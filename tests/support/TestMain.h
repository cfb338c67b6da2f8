#pragma once

#include <QTest>

// The tests of a folder are one program, which builds in a third of the time of one for each. Its
// first argument names the class to run, and the rest go to Qt Test.

using TestMain = int (*)(int argc, char **argv);
bool registerTest(const char *name, TestMain run);

template<typename Test, typename Application>
int runTest(int argc, char **argv)
{
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    const Application application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

#define MAZERACE_TEST(Test, Application)                                                           \
    [[maybe_unused]] const bool isRegistered##Test =                                               \
        registerTest(#Test, runTest<Test, Application>);
