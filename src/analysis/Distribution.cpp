#include "analysis/Distribution.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

Distribution distributionOf(std::vector<double> values)
{
    if (values.empty())
        return {};
    const auto count = double(values.size());
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    Distribution result{.count = qint64(values.size()),
                        .mean = std::accumulate(values.begin(), values.end(), 0.0) / count,
                        .least = *least,
                        .most = *most};
    if (values.size() > 1) {
        double cellData = 0;
        for (const double value : values)
            cellData += (value - result.mean) * (value - result.mean);
        result.deviation = std::sqrt(cellData / (count - 1));
        result.margin = studentT975(result.count - 1) * result.deviation / std::sqrt(count);
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    result.median = values.size() % 2 == 1
                        ? *middle
                        : (*middle + *std::max_element(values.begin(), middle)) / 2;
    return result;
}

double studentT975(qint64 degreesOfFreedom)
{
    constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060};
    if (degreesOfFreedom <= std::ssize(few))
        return few[degreesOfFreedom - 1];
    // Fisher's expansion about the normal quantile, good to four digits from here on.
    const auto n = double(degreesOfFreedom);
    return 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
}
