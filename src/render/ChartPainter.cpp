#include "render/ChartPainter.h"

#include "core/Text.h"

#include <QPainter>

#include <cmath>

namespace {

QString figureText(double value)
{
    return QLocale().toString(value, 'f', value == std::round(value) ? 0 : 1);
}

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

} // namespace

ChartPainter::Axis ChartPainter::Axis::covering(double least, double most, double ticks)
{
    const double rough = std::max(1.0, (most - least) / std::max(ticks, 2.0));
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power
                        * (rough > 5 * power   ? 10
                           : rough > 2 * power ? 5
                           : rough > power     ? 2
                                               : 1);
    const double from = std::floor(least / step) * step;
    return {from, std::max(from + step, std::ceil(most / step) * step), step};
}

ChartPainter::Axis ChartPainter::Axis::logCovering(double least, double most)
{
    const QList<double> round = Axis{0.5, 1e11, 1, true}.ticks();
    const auto below = std::upper_bound(round.begin(), round.end(), std::max(least, 1.0)) - 1;
    return {least <= 1 ? 0.7 : *below, *std::lower_bound(below + 1, round.end() - 1, most), 1,
            true};
}

double ChartPainter::Axis::shareOf(double value) const
{
    return isLog ? std::log(std::max(value, from) / from) / std::log(to / from)
                 : (value - from) / (to - from);
}

QList<double> ChartPainter::Axis::ticks() const
{
    QList<double> values;
    if (isLog) {
        for (qint64 power = 1; double(power) <= to; power *= 10) {
            for (const qint64 value : {power, 2 * power, 5 * power}) {
                if (double(value) >= from && double(value) <= to)
                    values.append(double(value));
            }
        }
        return values;
    }
    for (int index = int(std::ceil(from / step)); index * step <= to; ++index)
        values.append(index * step);
    return values;
}

ChartPainter::ChartPainter(const Chart &chart, const QRectF &area, const QFont &font,
                           const Theme &theme)
    : m_chart(chart)
    , m_theme(theme)
    , m_font(font)
    , m_metrics(font)
    , m_area(area)
{
    const double line = m_metrics.height();
    const QList<QPointF> legend = legendLayout();
    m_plot = area.adjusted(5 * line, 0, -2 * line, -3.2 * line);
    m_plot.setTop((legend.isEmpty() ? area.top() + line : legend.last().y()) + 1.8 * line);
    chooseAxes();
    m_plot.setLeft(area.left() + 2.6 * line + m_metrics.horizontalAdvance(figureText(m_y.to)));
}

void ChartPainter::chooseAxes()
{
    double leastX = std::numeric_limits<double>::max();
    double mostX = 0;
    double mostY = 0;
    double leastY = leastX;
    for (const Chart::Series &series : m_chart.series) {
        for (const Chart::Point &point : series.points) {
            leastX = std::min(leastX, point.x);
            mostX = std::max(mostX, point.x + m_chart.barWidth);
            leastY = std::min(leastY, point.y);
            mostY = std::max(mostY, point.y + point.margin);
        }
    }
    const bool isScatter = m_chart.kind == Chart::Kind::Scatter;
    const double line = m_metrics.height();
    m_x = Axis::covering(std::min(leastX, mostX), mostX,
                         m_plot.width()
                             / (m_metrics.horizontalAdvance(figureText(mostX)) + 2.5 * line));
    m_y = Axis::covering(isScatter ? std::min(leastY, mostY) : 0, mostY,
                         m_plot.height() / (2.4 * line));
    if (m_chart.isLogX)
        m_x = Axis::logCovering(std::min(leastX, mostX), mostX);
    if (m_chart.isLogY)
        m_y = Axis::logCovering(std::min(leastY, mostY), mostY);
    if (!m_chart.categories.isEmpty())
        m_x = {-0.5, double(m_chart.categories.size()) - 0.5, 1};
}

QList<QPointF> ChartPainter::legendLayout() const
{
    const double line = m_metrics.height();
    QList<QPointF> corners;
    QPointF next = m_area.topLeft() + QPointF(line, 2 * line);
    for (const Chart::Series &series : m_chart.series) {
        const double width = m_metrics.horizontalAdvance(series.name) + 3.6 * line;
        if (next.x() + width > m_area.right() && !corners.isEmpty())
            next = {m_area.left() + line, next.y() + 1.2 * line};
        corners.append(next);
        next.rx() += width;
    }
    return corners;
}

QPointF ChartPainter::positionOf(double x, double y) const
{
    return {m_plot.left() + m_x.shareOf(x) * m_plot.width(),
            m_plot.bottom() - m_y.shareOf(y) * m_plot.height()};
}

QPen ChartPainter::penOf(const Chart::Series &series, double width) const
{
    const auto hides = [&](const Chart::Series &earlier) {
        return earlier.colour == series.colour
               || std::equal(
                   series.points.begin(), series.points.end(), earlier.points.begin(),
                   earlier.points.end(), [this](const Chart::Point &a, const Chart::Point &b) {
                       return QLineF(positionOf(a.x, a.y), positionOf(b.x, b.y)).length() < 3;
                   });
    };
    const auto count = double(std::count_if(m_chart.series.constData(), &series, hides));
    QPen pen(m_theme.series(series.colour), width, Qt::SolidLine, Qt::FlatCap);
    if (count > 0)
        pen.setDashPattern({5 / count, 4 + count});
    return pen;
}

QPointF ChartPainter::dodgeOf(const Chart::Series &series) const
{
    const auto count = double(m_chart.series.size());
    const double place = double(&series - m_chart.series.constData()) - (count - 1) / 2;
    return {m_chart.kind == Chart::Kind::Lines ? place * std::min(6.0, 24 / count) : 0, 0};
}

void ChartPainter::paint(QPainter &painter) const
{
    painter.fillRect(m_area, m_theme.panel);
    if (m_chart.series.isEmpty() || !m_plot.isValid())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    paintAxes(painter);
    for (const Chart::Series &series : m_chart.series) {
        if (m_chart.kind == Chart::Kind::Histogram)
            paintBars(painter, series);
        else if (m_chart.kind == Chart::Kind::Scatter)
            paintDots(painter, series);
        else
            paintLine(painter, series);
    }
    paintLegend(painter);
}

void ChartPainter::paintAxes(QPainter &painter) const
{
    const double line = m_metrics.height();
    for (const double y : m_y.ticks()) {
        const double at = positionOf(0, y).y();
        painter.setPen(m_theme.edge);
        painter.drawLine(QPointF(m_plot.left(), at), QPointF(m_plot.right(), at));
        painter.setPen(m_theme.dimText);
        painter.drawText(
            QRectF(m_area.left(), at - line, m_plot.left() - m_area.left() - line / 2, 2 * line),
            Qt::AlignRight | Qt::AlignVCenter, figureText(y));
    }
    painter.drawLine(m_plot.bottomLeft(), m_plot.bottomRight());

    // Names that would run into each other are written smaller.
    double widest = 1;
    for (const double x : m_x.ticks())
        widest = std::max(widest, m_metrics.horizontalAdvance(xLabel(x)) + line / 4);
    const double room = m_x.isLog ? m_x.shareOf(2 * m_x.from) * m_plot.width()
                                  : positionOf(m_x.step, 0).x() - positionOf(0, 0).x();
    QFont small = m_font;
    small.setPixelSize(
        std::max(1, int(QFontInfo(m_font).pixelSize() * std::min(1.0, room / widest))));
    painter.setFont(small);
    for (const double x : m_x.ticks()) {
        const double at = positionOf(x, 0).x();
        painter.drawLine(QPointF(at, m_plot.bottom()), QPointF(at, m_plot.bottom() + line / 4));
        painter.drawText(QRectF(at - widest, m_plot.bottom() + line / 3, 2 * widest, line),
                         Qt::AlignHCenter, xLabel(x));
    }

    painter.setFont(m_font);
    painter.setPen(m_theme.text);
    painter.drawText(QRectF(m_plot.left(), m_plot.bottom() + 1.6 * line, m_plot.width(), line),
                     Qt::AlignCenter, m_chart.xTitle);
    painter.save();
    painter.translate(m_area.left() + 0.6 * line, m_plot.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-m_area.height() / 2, 0, m_area.height(), line), Qt::AlignCenter,
                     m_chart.yTitle);
    painter.restore();
}

void ChartPainter::paintLegend(QPainter &painter) const
{
    const double line = m_metrics.height();
    const QList<QPointF> corners = legendLayout();
    painter.setPen(m_theme.text);
    for (qsizetype i = 0; i < corners.size(); ++i) {
        painter.setPen(penOf(m_chart.series[i], 3));
        painter.drawLine(corners[i] + QPointF(0, line / 2),
                         corners[i] + QPointF(2.2 * line, line / 2));
        painter.setPen(m_theme.text);
        painter.drawText(corners[i] + QPointF(2.5 * line, m_metrics.ascent()),
                         m_chart.series[i].name);
    }
    QFont bold = m_font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawText(m_area.topLeft() + QPointF(line, 0.6 * line + m_metrics.ascent()),
                     m_chart.title);
}

void ChartPainter::paintBars(QPainter &painter, const Chart::Series &series) const
{
    const auto isFilled = [](const Chart::Point &bar) { return bar.y > 0; };
    const auto first = std::find_if(series.points.begin(), series.points.end(), isFilled);
    const auto last = std::find_if(series.points.rbegin(), series.points.rend(), isFilled).base();
    if (first == series.points.end())
        return;
    QPolygonF outline{{positionOf(first->x, 0)}};
    for (auto bar = first; bar != last; ++bar)
        outline << positionOf(bar->x, bar->y) << positionOf(bar->x + m_chart.barWidth, bar->y);
    outline << QPointF(outline.last().x(), m_plot.bottom());
    painter.setPen(penOf(series, 3));
    painter.setBrush(withAlpha(m_theme.series(series.colour), 0.2F));
    painter.drawPolygon(outline);
}

void ChartPainter::paintDots(QPainter &painter, const Chart::Series &series) const
{
    // On this line the two solvers are level.
    const double from = std::max(m_x.from, m_y.from);
    const double to = std::min(m_x.to, m_y.to);
    painter.setPen(QPen(m_theme.dimText, 1, Qt::DashLine));
    if (from < to)
        painter.drawLine(positionOf(from, from), positionOf(to, to));
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        withAlpha(m_theme.series(series.colour), series.points.size() > 300 ? 0.4F : 0.8F));
    for (const Chart::Point &point : series.points)
        painter.drawEllipse(positionOf(point.x, point.y), 2.6, 2.6);
}

void ChartPainter::paintLine(QPainter &painter, const Chart::Series &series) const
{
    const QColor colour = m_theme.series(series.colour);
    const QPointF cap(3, 0);
    QPolygonF line;
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(colour);
    for (const Chart::Point &point : series.points) {
        const QPointF top = positionOf(point.x, point.y + point.margin) + dodgeOf(series);
        const QPointF bottom =
            positionOf(point.x, std::max(0.0, point.y - point.margin)) + dodgeOf(series);
        painter.drawLines({QLineF(top, bottom), QLineF(top - cap, top + cap),
                           QLineF(bottom - cap, bottom + cap)});
        line.append(positionOf(point.x, point.y));
        painter.drawEllipse(line.last() + dodgeOf(series), 2.5, 2.5);
    }
    // Nothing lies between two names, so their line only guides the eye.
    painter.setPen(penOf(series, m_chart.categories.isEmpty() ? 3 : 0.8));
    painter.drawPolyline(line);
}

std::optional<ChartPainter::Hit> ChartPainter::hitAt(QPointF position) const
{
    // The nearest dot within reach, or the lowest bar that the pointer is in.
    constexpr double reach = 9;
    const bool isBars = m_chart.kind == Chart::Kind::Histogram;
    double nearest = isBars ? m_area.height() : reach;
    std::optional<Hit> hit;
    for (const Chart::Series &series : m_chart.series) {
        for (const Chart::Point &point : series.points) {
            const QPointF at = positionOf(point.x, point.y) + dodgeOf(series);
            if (isBars
                && (point.y == 0
                    || !QRectF(at - QPointF(0, 4), positionOf(point.x + m_chart.barWidth, 0))
                            .contains(position)))
                continue;
            if (const double distance =
                    isBars ? position.y() - at.y() : QLineF(at, position).length();
                distance < nearest) {
                nearest = distance;
                hit = {point.trial, describe(series, point)};
            }
        }
    }
    return hit;
}

QString ChartPainter::xLabel(double x) const
{
    return m_chart.categories.isEmpty() ? figureText(x) : m_chart.categories.value(qRound(x));
}

QString ChartPainter::describe(const Chart::Series &series, const Chart::Point &point) const
{
    if (m_chart.kind == Chart::Kind::Histogram)
        return Text::tr("%1: %Ln maze(s) from %2 to %3", nullptr, int(point.y))
            .arg(series.name, figureText(point.x), figureText(point.x + m_chart.barWidth - 1));
    if (m_chart.kind == Chart::Kind::Scatter)
        return QStringLiteral("%1 = %2\n%3 = %4")
            .arg(m_chart.xTitle, figureText(point.x), m_chart.yTitle, figureText(point.y));
    return QStringLiteral("%1, %2: %3 ± %4")
        .arg(series.name, xLabel(point.x), figureText(point.y), figureText(point.margin));
}
