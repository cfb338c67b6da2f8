#pragma once

#include "timeline/SearchRun.h"

/// What became of an answer to "Which cell comes next?"
struct QuizAnswer
{
    Cell cell = 0;
    bool isRight = false;
    QString explanation;
};

/// An answer is judged by replaying the search, so a quiz is for mazes up to this size.
inline constexpr Cell mostCellsForQuiz = 40'000;

/// Whether the search has a next cell to ask for.
bool canAsk(const SearchRun &run);
/// Any cell that some tie rule or order of neighbours would take is right.
QuizAnswer judgeAnswer(const SearchRun &run, Cell cell);
