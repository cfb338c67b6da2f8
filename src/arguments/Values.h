#pragma once

#include "core/Grid.h"

#include <QPoint>
#include <QSize>
#include <QString>

// Values as users type them, in the command line or a field. Each throws Error with the right form.

/// `what` names the option or field.
qint64 numberFromText(const QString &text, const QString &what, qint64 least, qint64 most);
quint64 seedFromText(const QString &text);
/// Such as "35x25", or the number of a circle's rings, within the limits.
QSize sizeFromText(const QString &text, Shape shape = Shape::Square);

/// Such as "3,4".
QPoint pointFromText(const QString &text);
/// The place of a word among the choices, in either case.
int choiceFromText(const QString &text, const QString &what, const QStringList &choices);
