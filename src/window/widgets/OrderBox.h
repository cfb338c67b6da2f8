#pragma once

#include "core/NeighbourOrder.h"

class QComboBox;

/// Makes a box show an order, among the choices for its kind of cell.
void showOrder(QComboBox &box, NeighbourOrder order);
