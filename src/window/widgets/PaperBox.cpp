#include "window/widgets/PaperBox.h"

#include "render/Paper.h"

PaperBox::PaperBox(QWidget *parent)
    : QComboBox(parent)
{
    for (const QPageSize &each : commonPapers())
        addItem(each.name());
    setCurrentIndex(int(commonPapers().indexOf(usualPaper())));
}

QPageSize PaperBox::paper() const
{
    return commonPapers().at(currentIndex());
}
