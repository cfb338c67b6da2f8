#include "support/TestMain.h"

namespace {

QMap<QByteArray, TestMain> &allTests()
{
    static QMap<QByteArray, TestMain> tests;
    return tests;
}

} // namespace

bool registerTest(const char *name, TestMain run)
{
    allTests().insert(name, run);
    return true;
}

int main(int argc, char *argv[])
{
    const TestMain run = argc > 1 ? allTests().value(argv[1]) : nullptr;
    if (!run) {
        qWarning("The first argument is one of: %s", allTests().keys().join(' ').constData());
        return 2;
    }
    argv[1] = argv[0];
    return run(argc - 1, argv + 1);
}
