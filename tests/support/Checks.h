#pragma once

#include "core/Error.h"
#include "core/Shapes.h"

#include <QTest>

/// Checks that a statement is refused with a message that holds `words`.
#define VERIFY_REFUSED(statement, words)                                                           \
    do {                                                                                           \
        const QString message = failureOf([&] { statement; }).value_or("nothing was refused");     \
        QVERIFY2(message.contains(words), qPrintable(message));                                    \
    } while (false)

/// Checks a property of the maze with this seed, and names the seed if it fails.
#define VERIFY_FOR(seed, condition) QVERIFY2(condition, qPrintable(QString("seed %1").arg(seed)))

/// Gives a data-driven test one row, with a column `id`, for each row of a catalogue.
template<typename Rows>
void addRowForEach(const Rows &rows)
{
    QTest::addColumn<QString>("id");
    for (const auto &row : rows)
        QTest::newRow(row.id) << QString(row.id);
}

/// Gives a data-driven test one row, with a column `shape`, for each shape.
inline void addRowForEachShape()
{
    QTest::addColumn<Shape>("shape");
    for (int shape = 0; shape <= int(Shape::Weave); ++shape)
        QTest::newRow(infoOf(Shape(shape)).id) << Shape(shape);
}
