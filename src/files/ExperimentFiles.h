#pragma once

#include "render/Chart.h"
#include "render/Theme.h"

#include <QIODevice>
#include <QPageSize>

/// A row for each solver on each maze of the first `count` trials. Throws Error.
void writeTrialsCsv(const QString &path, const Trials &trials, qint64 count,
                    const Progress &progress = {});
void writeTrialsCsv(QIODevice &file, const Trials &trials, qint64 count, const Progress &progress);

/// Writes PNG, SVG or PDF, by the path's suffix. Without a paper, a PDF is as large as the chart.
/// Throws Error.
void writeChart(const QString &path, const Chart &chart, const Theme &theme,
                const std::optional<QPageSize> &paper = {});

/// The names of JSON and CSV, which no language changes.
QLatin1String idOf(Outcome outcome);
QLatin1String idOf(Measure measure);
