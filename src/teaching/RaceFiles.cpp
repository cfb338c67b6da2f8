#include "teaching/RaceFiles.h"

#include "files/AtomicFile.h"
#include "files/GifWriter.h"
#include "files/Surfaces.h"
#include "render/CellColours.h"
#include "render/steps/SlidePainter.h"
#include "timeline/Verdicts.h"

#include <QPainter>

namespace {

/// The searches of a script, off any timeline.
class ScriptedRace
{
public:
    ScriptedRace(const RaceScript &script, const Progress &progress)
        : m_script(script)
    {
        for (const SearchRun::Plan &plan :
             SearchRun::plan(script.maze, script.solvers, script.order, progress)) {
            m_runs.push_back(std::make_unique<SearchRun>(plan));
            m_length = std::max(m_length, plan.solution.steps);
        }
    }

    Steps length() const { return m_length; }

    /// Steps must come in rising order. The slide holds until the next.
    Sheet slideAt(Steps step)
    {
        const Maze &maze = m_script.maze;
        Sheet sheet{{}, QRect({}, Geometry(maze.grid()).frame()), m_script.theme, m_script.title};
        QList<SearchResult> results;
        QList<MazePicture> pictures;
        for (const auto &run : m_runs) {
            run->engine().advance(step - run->engine().steps());
            run->refresh(Run::Detail::Still);
            pictures.append(pictureOf(*run, m_script.overlays,
                                      m_script.overlays.showsStepsOn(maze.grid())
                                          ? std::make_shared<const StepNotes>(notesOf(*run))
                                          : nullptr));
            // A cell keeps its colour from one slide to the next, which also keeps a GIF small.
            pictures.last().newest = Mark::LastAge;
            results.append(run->result());
            sheet.panels.append({pictures.last(), run->choice().name(), results.last().summary()});
        }
        sheet.headline = standingOf(results, maze.hasTerrain(), step, m_length);
        sheet.legend = searchLegend(pictures, m_script.theme);
        return sheet;
    }

private:
    const RaceScript &m_script;
    std::vector<std::unique_ptr<SearchRun>> m_runs;
    Steps m_length = 0;
};

/// The theme's colours, and the blends at the edges of text and markers.
QList<QRgb> paletteOf(const Theme &theme)
{
    QList<QRgb> colours;
    const auto blend = [&](const QColor &from, const QColor &to, int count) {
        for (int index = 0; index < count; ++index)
            colours.append(mixed(from, to, double(index + 1) / count).rgb());
    };
    colours << theme.window.rgb() << theme.panel.rgb() << theme.floor.rgb() << theme.edge.rgb()
            << theme.dimText.rgb() << theme.ruledOut.rgb()
            << mixed(theme.panel, theme.edge, 0.25).rgb();
    for (int index = 0; index < 32; ++index)
        colours << along(theme.visited, index / 31.0).rgb()
                << mixed(along(theme.visited, index / 31.0), theme.floor, 0.3).rgb();
    for (int cost = 2; cost <= CellData::highestCost; ++cost)
        colours << terrainColour(cost, Ground::Untouched, theme).rgb()
                << terrainColour(cost, Ground::Visited, theme).rgb();
    blend(theme.panel, theme.text, 24);
    for (const QColor &ink : {theme.wall, theme.route, theme.frontier, theme.accent, theme.wrong})
        blend(theme.panel, ink, 11);
    for (const QColor &ground : theme.visited) {
        for (const QColor &ink : {theme.wall, theme.route, theme.floor})
            blend(ground, ink, 8);
    }
    return colours;
}

void writeAnimation(const QString &path, const RaceScript &script, ScriptedRace &race,
                    const Progress &progress)
{
    constexpr double scale = 0.75;
    constexpr int hundredthsInAll = 1500;
    constexpr int hundredthsAtEnd = 300;
    const Steps last = std::min<Steps>(race.length(), RaceScript::mostFrames - 1);
    writeAtomically(path, [&](QIODevice &file) {
        SlidePainter painter(script.theme);
        GifWriter gif(file, SlidePainter::size * scale, paletteOf(script.theme));
        for (Steps frame = 0; frame <= last; ++frame) {
            progress.report(frame, last);
            gif.add(painter.image(race.slideAt(race.length() * frame / last), scale),
                    frame == last ? hundredthsAtEnd : std::min(100, hundredthsInAll / int(last)));
        }
    });
}

void writeStepPages(const QString &path, const RaceScript &script, ScriptedRace &race,
                    const Progress &progress)
{
    if (race.length() > RaceScript::mostPages)
        throw Error(Text::tr("This search takes %1 steps, and a page a step is for up to %2. "
                             "Choose a smaller maze, or a GIF.")
                        .arg(Text::number(race.length()), Text::number(RaceScript::mostPages)));
    const QPageLayout page = landscapePage(script.paper, SlidePainter::size);
    const QSizeF room = page.paintRectPixels(dotsPerInch).size();
    SlidePainter slides(script.theme);
    writePdf(
        path, page, script.title, int(race.length()),
        [&](QPainter &painter, int index) {
            slides.paint(painter, race.slideAt(index + 1),
                         std::min(room.width() / SlidePainter::size.width(),
                                  room.height() / SlidePainter::size.height()));
        },
        progress);
}

} // namespace

void writeRace(const QString &path, const RaceScript &script, const Progress &progress)
{
    requireSuffix(path, raceSuffixes);
    requireWritable(path);
    requireFonts();
    if (script.solvers.size() > 4)
        throw Error(Text::tr("A picture shows up to four solvers."));
    ScriptedRace race(script, progress.part(0, 0.1));
    (suffixOf(path) == u"gif" ? writeAnimation : writeStepPages)(path, script, race,
                                                                 progress.part(0.1, 1));
}
