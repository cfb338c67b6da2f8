#include "window/widgets/PaperBox.h"

#include "core/Error.h"
#include "render/Paper.h"

#include <QLineEdit>
#include <QToolTip>

PaperBox::PaperBox(QWidget *parent)
    : QComboBox(parent)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setToolTip(tr("Choose a size, or type any, such as 7x10in or 170x240mm."));
    for (const auto &[name, text] : {std::pair("A4", "a4"),
                                     {"A5", "a5"},
                                     {"8.5 × 11 in", "letter"},
                                     {"8 × 10 in", "8x10in"},
                                     {"7 × 10 in", "7x10in"},
                                     {"6 × 9 in", "6x9in"}})
        addItem(QString::fromUtf8(name), QLatin1String(text));
    setPaper(usualPaper());
    connect(this, &QComboBox::activated, this, &PaperBox::read);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &PaperBox::read);
}

void PaperBox::setPaper(const QPageSize &paper)
{
    m_paper = paper;
    setCurrentIndex(findData(paperText(paper)));
    setEditText(currentIndex() < 0 ? paperText(paper) : itemText(currentIndex()));
}

void PaperBox::read()
{
    const QPageSize before = m_paper;
    const int row = findText(currentText());
    if (const auto problem = failureOf(
            [&] { m_paper = paperFromText(row < 0 ? currentText() : itemData(row).toString()); }))
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           QStringLiteral("<p>%1</p>").arg(problem->toHtmlEscaped()), this);
    setPaper(m_paper);
    if (m_paper != before)
        emit paperChosen();
}
