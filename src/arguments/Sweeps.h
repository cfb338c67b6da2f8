#pragma once

#include "analysis/Experiment.h"

/// Reads the values of a sweep, separated by commas or spaces: "10x10,20x20", "0,25,50", "1,1.5,2",
/// "NESW,WNES" or "all" orders. Throws Error.
QList<Condition> sweepFromText(Experiment::Sweep sweep, const QString &values, Shape shape);
