#pragma once

#include "core/Engine.h"
#include "render/MazePicture.h"

/// An engine on the timeline, with what it takes to draw it.
class Run
{
public:
    /// Work that would slow an animation is left until it pauses.
    enum class Detail { Moving, Still };

    Run() = default;
    virtual ~Run() = default;
    Q_DISABLE_COPY_MOVE(Run)

    virtual Engine &engine() = 0;
    /// Brings picture() up to date with the engine.
    virtual void refresh(Detail detail) = 0;
    /// Borrows from the run, and holds until the engine moves on.
    virtual MazePicture picture() const = 0;
};

/// How to make a run at step 0, on any thread, and how many steps it has.
struct Track
{
    std::function<std::unique_ptr<Run>()> start;
    Steps length = 0;
};
