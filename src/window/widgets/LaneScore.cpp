#include "window/widgets/LaneScore.h"

#include "window/widgets/ThemedIcon.h"

#include <QPainter>

LaneScore::LaneScore(const SceneContext &scene, int laneIndex, QWidget *parent)
    : QWidget(parent)
    , m_scene(scene)
    , m_index(laneIndex)
{

    connect(&scene.display(), &MazeDisplay::changed, this, qOverload<>(&QWidget::update));
}

void LaneScore::paintEvent(QPaintEvent * /*event*/)
{
    const QList<Verdict> verdicts = m_scene.display().verdicts();
    const int line = fontMetrics().height();
    const int pitch = std::min(3 * line, height() / int(allContests.size()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect box(line, (height() - 2 * pitch - line * 3 / 2) / 2, width() - 2 * line, line);
    for (const Contest contest : allContests) {
        paintContest(painter, box, contest,
                     !verdicts.isEmpty() && verdicts[int(contest)].winners.contains(m_index));
        box.translate(0, pitch);
    }
}

void LaneScore::paintContest(QPainter &painter, const QRect &box, Contest contest,
                             bool hasWon) const
{
    const MazeModel &model = m_scene.model();
    const Theme &theme = m_scene.theme();
    const SearchResult &own = model.race().lane(m_index).result;
    const QString score = scoreTextOf(own, contest, model.maze().hasTerrain());
    const QRect title = box.adjusted(hasWon ? box.height() + 4 : 0, 0, 0, 0);
    if (hasWon)
        themedIcon(QStringLiteral("trophy"))
            .paint(&painter, QRect(box.topLeft(), QSize(box.height(), box.height())));
    QFont face = font();
    face.setBold(hasWon);
    painter.setFont(face);
    painter.setPen(theme.text);
    painter.drawText(title, Qt::AlignLeft, measureOf(contest));
    painter.setPen(hasWon ? theme.text : theme.dimText);
    painter.drawText(box, Qt::AlignRight, score);

    qint64 highest = 1;
    for (const SearchResult &result : model.race().liveResults())
        highest = std::max(highest, scoreOf(result, contest).value_or(0));
    QRectF bar(box.left(), box.bottom() + box.height() / 4.0, box.width(), box.height() / 3.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.window);
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
    bar.setWidth(bar.width() * double(scoreOf(own, contest).value_or(0)) / double(highest));
    painter.setBrush(hasWon ? theme.gold : mixed(theme.edge, theme.dimText, 0.3));
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
}
