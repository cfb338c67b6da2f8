#pragma once

#include <QRegularExpression>

/// Any text as a field of a CSV file. A spreadsheet shows it as text, and runs no formula in it.
inline QByteArray csvText(QString text)
{
    // Where the separator is a semicolon, a spreadsheet begins a field after each, quoted or not.
    static const QRegularExpression formula(QStringLiteral("(^|;)(?=[\\s\"]*[=+\\-@])"));
    text = text.simplified().replace(formula, QStringLiteral("\\1'"));
    return '"' + text.replace(u'"', QLatin1String("\"\"")).toUtf8() + '"';
}
