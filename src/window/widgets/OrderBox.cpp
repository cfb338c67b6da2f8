#include "window/widgets/OrderBox.h"

#include <QComboBox>

void showOrder(QComboBox &box, NeighbourOrder order)
{
    const QString letters = QString::fromStdString(order.letters());
    if (box.currentText() == letters)
        return;
    box.setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box.clear();
    for (const NeighbourOrder choice : NeighbourOrder::choices(int(letters.size())))
        box.addItem(QString::fromStdString(choice.letters()));
    if (box.findText(letters) < 0)
        box.addItem(letters);
    box.setCurrentText(letters);
}
