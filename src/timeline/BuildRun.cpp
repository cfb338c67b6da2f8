#include "timeline/BuildRun.h"

Track BuildRun::track(const Recipe &recipe, const Maze &finished, const Progress &progress)
{
    const std::unique_ptr<Generator> trial = recipe.generator->create(finished.grid(), recipe.seed);
    trial->finish(recipe.generator->typicalSteps(recipe.size), progress);
    return {[recipe, finished] { return std::make_unique<BuildRun>(recipe, finished); },
            trial->steps()};
}

BuildRun::BuildRun(const Recipe &recipe, Maze finished)
    : m_generator(recipe.generator->create(finished.grid(), recipe.seed))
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
    if (m_snapshot.head)
        picture.current = m_finished.grid().pointOf(*m_snapshot.head);
    return picture;
}
