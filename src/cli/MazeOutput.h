#pragma once

#include "arguments/CommandLine.h"

/// Throws Error if the output would replace the input. Only a .maze file holds all that was in it
/// when it is written again.
void requireOriginalKept(const QString &input, const QString &output);

/// Adds -o and the options of pictures.
void addOutputOptions(CommandLine &line);

/// Loads the maze that the command line names, and writes it where and how it says.
void writeMazeAsAsked(const CommandLine &line);
