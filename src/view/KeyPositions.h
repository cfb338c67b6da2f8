#pragma once

class QKeyEvent;

/// The key that a US keyboard has where this one was pressed, whatever the layout makes of it.
/// 0 outside the rows of letters and digits, and where the system does not tell.
int usKeyOf(const QKeyEvent &event);
