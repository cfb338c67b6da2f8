#pragma once

/// Makes the standard streams carry bytes as they are, and a console show them as UTF-8. On Windows
/// it also connects a program with a window to the console that started it, so call it only to
/// print.
void prepareTerminal();

/// Has Qt load fonts but need no display. Call it before making the application.
void needNoDisplay();
