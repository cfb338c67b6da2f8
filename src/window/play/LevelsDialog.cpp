#include "window/play/LevelsDialog.h"

#include "core/Shapes.h"
#include "play/Game.h"
#include "play/Levels.h"
#include "render/Markers.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace {

QIcon ratingIcon(int stars, QSize size, double pixelRatio, const Theme &theme)
{
    QPixmap pixmap(size * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRating(painter, QRect({}, size), stars, 3, theme.gold, theme.window);
    painter.end();
    return pixmap;
}

} // namespace

LevelsDialog::LevelsDialog(const Achievements &achievements, const Theme &theme, QWidget *parent)
    : QDialog(parent)
{
    constexpr int columns = 10;
    const int count = int(allLevels().size());
    const int line = fontMetrics().height();
    auto *grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    int earned = 0;
    for (int index = 0; index < count; ++index) {
        const Level &level = allLevels()[index];
        const Achievements::Result result = achievements.levels.value(index);
        QStringList facts{infoOf(level.recipe().grid().shape()).name()};
        if (level.hasFog)
            facts.append(tr("Fog"));
        if (result.stars > 0)
            facts << clockText(result.milliseconds) << tr("%Ln star(s)", nullptr, result.stars);
        auto *tile = new QToolButton(this);
        tile->setObjectName(QStringLiteral("level%1").arg(index + 1));
        tile->setText(QString::number(index + 1));
        tile->setToolTip(facts.join(QStringLiteral(" · ")));
        tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        tile->setIconSize({3 * line, line * 5 / 4});
        tile->setIcon(ratingIcon(result.stars, tile->iconSize(), devicePixelRatio(), theme));
        tile->setMinimumSize(4 * line, line * 7 / 2);
        grid->addWidget(tile, index / columns, index % columns);
        connect(tile, &QToolButton::clicked, this, [this, index] {
            accept();
            emit chosen(index);
        });
        if (index == achievements.nextLevel(count))
            tile->setFocus();
        earned += result.stars;
    }
    setWindowTitle(tr("Levels: %1 of %2 Stars").arg(earned).arg(3 * count));
}
