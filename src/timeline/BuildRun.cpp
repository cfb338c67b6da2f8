#include "timeline/BuildRun.h"

#include "timeline/Pseudocode.h"

Track BuildRun::track(const Recipe &recipe, const Maze &finished, const Progress &progress)
{
    const Region region = recipe.region();
    const std::unique_ptr<Generator> trial = recipe.generator->create(region, recipe.seed);
    trial->finish(recipe.generator->typicalSteps(recipe.size), progress);
    return {
        [recipe, region, finished] { return std::make_unique<BuildRun>(recipe, region, finished); },
        trial->steps()};
}

BuildRun::BuildRun(const Recipe &recipe, const Region &region, Maze finished)
    : m_info(*recipe.generator)
    , m_generator(recipe.generator->create(region, recipe.seed))
    , m_finished(std::move(finished))
{
    if (m_generator->isDone())
        stop();
}

void BuildRun::advance(Steps count)
{
    repeat(count, [this] {
        const qint64 before = m_generator->passagesLeft();
        m_generator->advance(1);
        m_hasCarved = m_generator->passagesLeft() != before;
        if (m_generator->isDone())
            stop();
    });
}

StepNotes BuildRun::notes() const
{
    const GeneratorCode code = pseudocodeOf(m_info);
    StepNotes notes;
    notes.code = code.lines;
    notes.line = steps() == 0 ? 0 : m_hasCarved ? code.carving : code.otherwise;
    return notes;
}

void BuildRun::refresh(Detail /*detail*/)
{
    m_snapshot = m_generator->snapshot();
}

MazePicture BuildRun::picture() const
{
    if (m_generator->isDone())
        return {m_finished};
    MazePicture picture{m_snapshot.maze, m_snapshot.marks};
    picture.showsEnds = false;
    picture.current = m_snapshot.head;
    return picture;
}
