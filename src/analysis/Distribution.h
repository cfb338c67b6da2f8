#pragma once

#include <QtGlobal>

#include <vector>

/// A sample in a few figures.
struct Distribution
{
    qint64 count = 0;
    double mean = 0;
    double margin = 0; ///< half the 95% interval of the mean, by Student's t; 0 for one value
    double median = 0;
    double deviation = 0; ///< the sample's standard deviation, over n - 1
    double least = 0;
    double most = 0;
};

Distribution distributionOf(std::vector<double> values);

/// The value that Student's t exceeds in 2.5% of cases.
double studentT975(qint64 degreesOfFreedom);
