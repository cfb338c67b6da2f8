#pragma once

#include "tables/BookModel.h"
#include "tables/LectureModel.h"
#include "tables/Scoreboard.h"
#include "view/EditMode.h"
#include "view/SceneContext.h"
#include "view/TraceMode.h"
#include "view/WatchMode.h"

/// All that one window works on. It outlives the window, so that no widget outlives what it shows.
struct WindowModels : QObject
{
    WindowModels()
    {
        connect(&model, &MazeModel::changed, this, [this] {
            if (InteractionMode &wanted = modeForInput(); &wanted != &scene.mode())
                scene.setMode(wanted);
        });
    }

    InteractionMode &modeForInput()
    {
        using Mode = MazeModel::Mode;
        if (model.isOn(Mode::Editing))
            return editMode;
        if (model.isOn(Mode::Presentation) || model.isOn(Mode::Quiz))
            return watchMode;
        if (model.workspace() == MazeModel::Workspace::Play)
            return traceMode;
        return walkMode;
    }

    MazeModel model{this};
    MazeDisplay display{model, this};
    Scoreboard scoreboard{model, this};
    LectureModel lecture{this};
    BookModel book{this};
    WalkMode walkMode{model};
    WatchMode watchMode{model};
    SceneContext scene{model, display, walkMode, this};
    TraceMode traceMode{model, scene.camera(), walkMode};
    EditMode editMode{model, scene.camera(), walkMode.keys()};
};
