#pragma once

#include "generate/Recipe.h"

/// A recipe as a line to copy or type, such as "35x25-KR-7-L20-Q4M". See docs/formats.md. Empty
/// for an outline that is not built in.
QString codeOf(const Recipe &recipe);

/// Case and white space do not matter. Throws Error on a mistyped code.
Recipe recipeFromCode(const QString &code);

/// Whether the text is meant as a code, rightly typed or not.
bool looksLikeCode(const QString &text);
