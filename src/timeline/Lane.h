#pragma once

#include "generate/Recipe.h"
#include "timeline/SearchRun.h"

#include <variant>

/// One place in a race, which one pane shows.
struct Lane
{
    struct ThePlayer
    {};
    /// A recipe stands for its generator at work.
    using Contestant = std::variant<ThePlayer, SolverChoice, Recipe>;

    Contestant contestant = {};
    /// Null for the player, and while the timeline is busy. It holds until the race next changes.
    const Run *run = nullptr;
    /// While the run is away, the result keeps its last figures, as the picture does.
    SearchResult result = {};
    /// A rival must not give the route away before the player has finished.
    bool isHidden = false;

    bool isPlayer() const { return std::holds_alternative<ThePlayer>(contestant); }
    /// These two are null in a lane of another kind.
    const SolverChoice *solver() const { return std::get_if<SolverChoice>(&contestant); }
    const Recipe *recipe() const { return std::get_if<Recipe>(&contestant); }
    /// Null unless there is a search that may be looked into.
    const SearchRun *search() const
    {
        return isHidden ? nullptr : dynamic_cast<const SearchRun *>(run);
    }
};
