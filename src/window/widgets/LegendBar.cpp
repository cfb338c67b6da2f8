#include "window/widgets/LegendBar.h"

#include "core/Text.h"
#include "render/CellColours.h"
#include "render/Markers.h"

#include <QPainter>

namespace {

using Symbol = std::function<void(QPainter &, const QRectF &)>;

Symbol markerSymbol(Marker marker, const Theme &theme)
{
    return [marker, &theme](QPainter &painter, const QRectF &box) {
        paintMarker(painter, marker, box.center(),
                    box.height() * (marker == Marker::Current ? 0.85 : 1.1), theme);
    };
}

Symbol bandSymbol(const std::array<QColor, 3> &colours, double thickness = 0.7)
{
    return [colours, thickness](QPainter &painter, const QRectF &box) {
        QLinearGradient gradient(box.topLeft(), box.topRight());
        gradient.setStops({{0, colours[0]}, {0.5, colours[1]}, {1, colours[2]}});
        const double inset = box.height() * (1 - thickness) / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawRoundedRect(box.adjusted(0, inset, 0, -inset), 2, 2);
    };
}

Symbol plainSymbol(const QColor &colour, double thickness = 0.7)
{
    return bandSymbol({colour, colour, colour}, thickness);
}

} // namespace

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
    for (const Entry &entry : entries())
        texts.append(entry.text);
    if (const QString description = texts.join(QLatin1String(", "));
        description != accessibleDescription()) {
        setAccessibleDescription(description);
        update();
    }
}

QList<LegendBar::Entry> LegendBar::entries() const
{
    const Theme &theme = m_scene.theme();
    const MazeModel &model = m_scene.model();
    if (model.race().isBuilding())
        return buildingEntries();

    QList<Entry> list;
    if (!model.race().solvers().isEmpty() && !model.race().hasHiddenLane()) {
        list = {{tr("Visited, early to recent"), 4, bandSymbol(theme.visited)},
                {tr("Frontier"), 1, markerSymbol(Marker::Frontier, theme)},
                {tr("Current cell"), 1.2, markerSymbol(Marker::Current, theme)},
                {tr("Route"), 1.5, plainSymbol(theme.route, 0.28)}};
    } else {
        list = {{tr("You"), 1, markerSymbol(Marker::Player, theme)},
                {tr("Your trail"), 1.5, plainSymbol(theme.player, 0.2)}};
        if (model.race().hasHiddenLane())
            list.append({tr("Current cell"), 1.2, markerSymbol(Marker::Current, theme)});
        if (model.game().hint() || model.game().player().hasFinished())
            list.append({model.game().hint() ? tr("Hint") : tr("Shortest route"), 1.5,
                         plainSymbol(theme.route, 0.28)});
    }
    if (const HeatMap *heat = m_scene.display().heatMap())
        list.append({tr("0 to %Ln move(s) from the start", nullptr, int(heat->greatestDistance)), 4,
                     bandSymbol(theme.heat)});
    if (model.maze().hasTerrain()) {
        const bool isSearched = !model.race().solvers().isEmpty();
        list.append({isSearched ? tr("Terrain, deeper once visited") : tr("Cost 2 to 9"), 2,
                     bandSymbol({terrainColour(2, Ground::Untouched, theme),
                                 terrainColour(5, Ground::Untouched, theme),
                                 terrainColour(9, isSearched ? Ground::Visited : Ground::Untouched,
                                               theme)})});
    }
    list.append({{tr("Start"), 1, markerSymbol(Marker::Start, theme)},
                 {tr("Goal"), 1, markerSymbol(Marker::Goal, theme)}});
    return list;
}

QList<LegendBar::Entry> LegendBar::buildingEntries() const
{
    const Theme &theme = m_scene.theme();
    const auto shows = [marks = m_scene.model().document().recipe()->generator->shows](
                           GeneratorInfo::Show wanted) { return (marks & wanted) != 0; };
    QList<Entry> list{{tr("Not yet built"), 1, plainSymbol(theme.ruledOut)},
                      {tr("Working here"), 1.2, markerSymbol(Marker::Current, theme)}};
    if (shows(GeneratorInfo::Sets))
        list.append({tr("One colour for each set"), 3,
                     bandSymbol({setColour(2, theme), setColour(9, theme), setColour(18, theme)})});
    for (const auto &[work, name] : {std::pair(GeneratorInfo::Stack, tr("On the stack")),
                                     {GeneratorInfo::Walk, tr("The walk")},
                                     {GeneratorInfo::List, tr("May still grow")},
                                     {GeneratorInfo::Hunt, tr("Hunted so far")},
                                     {GeneratorInfo::Room, tr("The next room")},
                                     {GeneratorInfo::Run, tr("The current run")}}) {
        if (shows(work))
            list.append({name, 1, plainSymbol(activeColour(theme))});
    }
    if (shows(GeneratorInfo::Frontier))
        list.append({tr("Frontier"), 1, markerSymbol(Marker::Frontier, theme)});
    if (shows(GeneratorInfo::ErasedLoops))
        list.append({tr("Erased loops"), 1, plainSymbol(theme.visited.front())});
    return list;
}

void LegendBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    double x = 6;
    for (const Entry &entry : entries()) {
        const QRectF box(x, (height() - line) / 2, entry.width * line, line);
        const QRectF label(box.right() + line * 0.4, 0,
                           fontMetrics().horizontalAdvance(entry.text) + 1, height());
        if (label.right() > width())
            break;
        entry.paint(painter, box);
        painter.setPen(m_scene.theme().dimText);
        painter.drawText(label, Qt::AlignVCenter, entry.text);
        x = label.right() + line;
    }
}
