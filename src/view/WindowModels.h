#pragma once

#include "tables/Scoreboard.h"
#include "view/EditMode.h"
#include "view/SceneContext.h"

/// All that one window works on. It outlives the window, so that no widget outlives what it shows.
struct WindowModels : QObject
{
    MazeModel model{this};
    MazeDisplay display{model, this};
    Scoreboard scoreboard{model, this};
    WalkMode walkMode{model};
    SceneContext scene{model, display, walkMode, this};
    EditMode editMode{model, scene.camera(), walkMode.keys()};
};
