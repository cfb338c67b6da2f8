#include "window/widgets/LegendBar.h"

#include "render/CellColours.h"

#include <QPainter>
#include <QStatusBar>

LegendBar::LegendBar(const SceneContext &scene, QWidget *parent)
    : QWidget(parent)
    , m_scene(scene)
{
    setAccessibleName(tr("Legend"));
    connect(&scene.display(), &MazeDisplay::changed, this, &LegendBar::refresh);
    refresh();
}

void LegendBar::refresh()
{
    QStringList texts;
    for (const LegendEntry &entry : entries())
        texts.append(entry.text);
    if (const QString description = texts.join(QLatin1String(", "));
        description != accessibleDescription()) {
        setAccessibleDescription(description);
        update();
    }
}

QList<LegendEntry> LegendBar::entries() const
{
    const Theme &theme = m_scene.theme();
    const MazeModel &model = m_scene.model();
    if (model.race().isBuilding())
        return buildingEntries();
    if (!model.race().solvers().isEmpty() && !model.race().hasHiddenLane()) {
        QList<MazePicture> pictures;
        for (int lane = 0; lane < model.race().lanes().size(); ++lane)
            pictures.append(m_scene.display().picture(lane));
        return searchLegend(pictures, theme);
    }

    QList<LegendEntry> list{LegendEntry::ofMarker(tr("You"), Marker::Player, theme),
                            LegendEntry::ofLine(tr("Your trail"), theme.player)};

    if (model.game().hint() || model.game().player().hasFinished())
        list.append(LegendEntry::ofLine(model.game().hint() ? tr("Hint") : tr("Shortest route"),
                                        theme.route));
    if (const HeatMap *heat = m_scene.display().heatMap())
        list.append(LegendEntry::ofRamp(
            tr("0 to %Ln move(s) from the start", nullptr, int(heat->greatestDistance)), 4,
            theme.heat));
    return list + mazeLegend(model.maze(), theme);
}

QList<LegendEntry> LegendBar::buildingEntries() const
{
    const Theme &theme = m_scene.theme();
    const auto shows = [marks = m_scene.model().document().recipe()->generator->shows](
                           GeneratorInfo::Show wanted) { return (marks & wanted) != 0; };
    QList<LegendEntry> list{LegendEntry::ofColour(tr("Not yet built"), theme.ruledOut),
                            LegendEntry::ofMarker(tr("Working here"), Marker::Current, theme)};
    if (shows(GeneratorInfo::Sets))
        list.append(
            LegendEntry::ofRamp(tr("One colour for each set"), 3,
                                {setColour(2, theme), setColour(9, theme), setColour(18, theme)}));
    for (const auto &[work, name] : {std::pair(GeneratorInfo::Stack, tr("On the stack")),
                                     {GeneratorInfo::Walk, tr("The walk")},
                                     {GeneratorInfo::List, tr("May still grow")},
                                     {GeneratorInfo::Hunt, tr("Hunted so far")},
                                     {GeneratorInfo::Room, tr("The next room")},
                                     {GeneratorInfo::Run, tr("The current run")}}) {
        if (shows(work))
            list.append(LegendEntry::ofColour(name, activeColour(theme)));
    }
    if (shows(GeneratorInfo::Frontier))
        list.append(LegendEntry::ofMarker(tr("Frontier"), Marker::Frontier, theme));
    if (shows(GeneratorInfo::ErasedLoops))
        list.append(LegendEntry::ofColour(tr("Erased loops"), theme.visited.front()));
    return list;
}

void LegendBar::paintEvent(QPaintEvent * /*event*/)
{
    // The status bar hides for its message only what was visible when the message came.
    if (const auto *bar = qobject_cast<QStatusBar *>(parent());
        bar && !bar->currentMessage().isEmpty())
        return;
    QPainter painter(this);
    paintLegend(painter, rect().adjusted(6, 0, 0, 0), entries(), m_scene.theme());
}
