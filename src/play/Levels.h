#pragma once

#include "generate/Recipe.h"

/// One rung of the ladder. Stars are stored by its number, so a released level never changes.
struct Level
{
    const char *code;
    bool hasFog = false;

    Recipe recipe() const;
};

/// From a maze for a small child to hard ones.
std::span<const Level> allLevels();
/// The index of the level that has this maze code.
std::optional<int> levelOfCode(const QString &code);

/// One for finishing, two for at most half as many moves again as needed, and three for at most a
/// tenth more. In fog, where nobody can plan, twice as many moves are allowed. Help costs the
/// third.
int starsFor(qint64 moves, qint64 fewestMoves, bool hadFog, bool wasHelped);
