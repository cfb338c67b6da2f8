#pragma once

#include "generate/Recipe.h"
#include "render/steps/StepNotes.h"
#include "timeline/Run.h"

/// A maze being built, for someone who watches.
class BuildRun final : public Run, private Engine
{
public:
    static constexpr Cell cellLimit = 250'000;

    /// Runs the generator once, to learn its length. `finished` is shown at the last step, with
    /// the loops, terrain and ends that the recipe adds to the generator's work.
    static Track track(const Recipe &recipe, const Maze &finished, const Progress &progress);

    BuildRun(const Recipe &recipe, const Region &region, Maze finished);

    Engine &engine() override { return *this; }
    void refresh(Detail detail) override;
    MazePicture picture() const override;

    StepNotes notes() const;

private:
    void advance(Steps count) override;

    const GeneratorInfo &m_info;
    std::unique_ptr<Generator> m_generator;
    Maze m_finished;
    Generator::Snapshot m_snapshot;
    bool m_hasCarved = false; ///< in the latest step
};
