#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QPoint>
#include <QSize>

/// The translation context of code that is not a QObject, and figures as users read them.
struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    static QString number(qint64 value) { return QLocale().toString(value); }
    /// With up to two decimals, and none that it does not need.
    static QString figure(double value)
    {
        return QLocale().toString(double(qRound64(value * 100)) / 100, 'f',
                                  QLocale::FloatingPointShortest);
    }
    static QString percent(double share, int decimals = 0)
    {
        return tr("%1%").arg(QLocale().toString(100 * share, 'f', decimals));
    }
    /// Somebody's text as one line, without the control characters that XML forbids and terminals
    /// obey.
    static QString printable(const QString &text)
    {
        return text.simplified().removeIf([](QChar character) {
            return character.category() == QChar::Other_Control || character.isNonCharacter();
        });
    }
    static QString quoted(const QString &text) { return QStringLiteral("“%1”").arg(text.left(12)); }
    static QString point(QPoint point)
    {
        return QStringLiteral("%1,%2").arg(point.x()).arg(point.y());
    }
    static QString size(QSize size)
    {
        return QStringLiteral("%1 × %2").arg(number(size.width()), number(size.height()));
    }
};
