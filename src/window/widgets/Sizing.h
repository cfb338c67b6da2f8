#pragma once

#include <QFont>
#include <QSize>

class QTableView;
class QWidget;

/// `font` at `factor` times its size.
QFont enlarged(QFont font, double factor);
/// Gives a window the size, or as much of it as the screen has room for beside a frame.
void resizeWithinScreen(QWidget &window, QSize wanted);
/// Makes a table's rows as low as its font allows.
void fitRowsToFont(QTableView &table);
