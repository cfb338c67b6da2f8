#include "arguments/Sweeps.h"

#include "arguments/Values.h"
#include "core/Text.h"

#include <QRegularExpression>

QList<Condition> sweepFromText(Experiment::Sweep sweep, const QString &values, Shape shape)
{
    using Sweep = Experiment::Sweep;
    static const QRegularExpression between(QStringLiteral("[,;\\s]+"));
    QStringList words =
        sweep == Sweep::None ? QStringList() : values.split(between, Qt::SkipEmptyParts);
    if (sweep == Sweep::Order && words == QStringList{QStringLiteral("all")}) {
        words.clear();
        for (const NeighbourOrder order : NeighbourOrder::all(Grid({2, 2}, shape).sideCount()))
            words.append(QString::fromStdString(order.letters()));
    }

    QList<Condition> steps;
    for (const QString &word : std::as_const(words)) {
        Condition step;
        if (sweep == Sweep::Size) {
            step.recipe.size = sizeFromText(word, shape);
            step.value = QStringLiteral("%1x%2")
                             .arg(step.recipe.size.width())
                             .arg(step.recipe.size.height());
            step.position = Grid(step.recipe.size, shape).cellCount();
        } else if (sweep == Sweep::Loops) {
            step.recipe.loops = int(numberFromText(word, Text::tr("The share of loops"), 0, 100));
            step.value = QString::number(step.recipe.loops);
            step.position = step.recipe.loops;
        } else if (sweep == Sweep::Terrain) {
            step.recipe.terrain =
                int(numberFromText(word, Text::tr("The share of terrain"), 0, 100));
            step.value = QString::number(step.recipe.terrain);
            step.position = step.recipe.terrain;
        } else if (sweep == Sweep::Weight) {
            step.value = weightText(weightFromText(word));
            step.position = step.value.toDouble();
        } else {
            step.order = orderFromText(word);
            step.value = QString::fromStdString(step.order.letters());
            step.position = double(steps.size());
        }
        steps.append(step);
    }
    return steps;
}
