#include "timeline/BuildRun.h"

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
    : m_generator(recipe.generator->create(region, recipe.seed))
    , m_finished(std::move(finished))
{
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
