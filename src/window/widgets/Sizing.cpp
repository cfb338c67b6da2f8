#include "window/widgets/Sizing.h"

#include <QHeaderView>
#include <QScreen>
#include <QTableView>

QFont enlarged(QFont font, double factor)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    return font;
}

void resizeWithinScreen(QWidget &window, QSize wanted)
{
    constexpr QSize frame(20, 48);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - frame));
}

void fitRowsToFont(QTableView &table)
{
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 4);
}
