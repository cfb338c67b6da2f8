#pragma once

#include "arguments/CommandLine.h"

/// Adds -o and the options of pictures.
void addOutputOptions(CommandLine &line);

/// Loads the maze that the command line names, and writes it where and how it says.
void writeMazeAsAsked(const CommandLine &line);
