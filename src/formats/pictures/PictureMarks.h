#pragma once

#include "formats/Candidate.h"
#include "formats/pictures/Colours.h"

/// Something small that stands in a cell of a picture.
struct PictureMark
{
    MarkKind kind;
    Cell cell;
};

/// Takes one or two marks as the ends, or a start and goals of one kind. More are a doubt.
void takeMarksAsEnds(QList<PictureMark> marks, Candidate &candidate);
