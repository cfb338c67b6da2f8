#include "window/dialogs/BookDialog.h"

#include "arguments/Values.h"
#include "core/Error.h"
#include "core/Shapes.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "ui_BookDialog.h"
#include "window/widgets/Sizing.h"

#include <QPushButton>

#include <numeric>

namespace {

/// The last row of the box stands for all the others.
QList<int> chosenRows(const QComboBox &box)
{
    QList<int> rows(box.count() - 1);
    std::iota(rows.begin(), rows.end(), 0);
    return box.currentIndex() == rows.size() ? rows : QList{box.currentIndex()};
}

} // namespace

BookDialog::BookDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::BookDialog>())
{
    m_ui->setupUi(this);
    resizeWithinScreen(*this, QSize(700, 600));
    layout()->activate();
    for (const GeneratorInfo &generator : allGenerators())
        m_ui->generator->addItem(generator.name());
    for (int shape = 0; shape <= int(Shape::Weave); ++shape)
        m_ui->shape->addItem(infoOf(Shape(shape)).name());
    m_ui->outline->addItem(tr("None"));
    for (const OutlineInfo &outline : allOutlines())
        m_ui->outline->addItem(outline.name());
    for (QComboBox *box : {m_ui->shape, m_ui->outline})
        box->addItem(tr("Mixed"));
    for (const int perPage : BookStyle::choicesPerPage)
        m_ui->perPage->addItem(QString::number(perPage), perPage);
    const Book usual;
    m_ui->generator->setCurrentIndex(int(usual.puzzles.generator - allGenerators().data()));
    m_ui->perPage->setCurrentIndex(m_ui->perPage->findData(usual.style.perPage));
    m_ui->seed->setText(QString::number(randomSeed()));
    suggestSizes();

    connect(m_ui->perPage, &QComboBox::currentIndexChanged, this, &BookDialog::suggestSizes);
    for (QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::currentIndexChanged, this, &BookDialog::refresh);
    for (QSpinBox *box : findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &BookDialog::refresh);
    for (QLineEdit *field : {m_ui->title, m_ui->seed, m_ui->easiest, m_ui->hardest})
        connect(field, &QLineEdit::textEdited, this, &BookDialog::refresh);
    connect(m_ui->answers, &QCheckBox::toggled, this, &BookDialog::refresh);
    connect(&m_previewJob, &Job::failed, this, &BookDialog::setProblem);
    refresh();
}

BookDialog::~BookDialog() = default;

Book BookDialog::book() const
{
    PuzzleSet puzzles{m_ui->count->value(), seedFromText(m_ui->seed->text()),
                      &allGenerators()[m_ui->generator->currentIndex()],
                      sizeFromText(m_ui->easiest->text()), sizeFromText(m_ui->hardest->text())};
    puzzles.shapes.clear();
    for (const int row : chosenRows(*m_ui->shape))
        puzzles.shapes.append(Shape(row));
    puzzles.outlines.clear();
    for (const int row : chosenRows(*m_ui->outline))
        puzzles.outlines.append(row == 0 ? std::nullopt
                                         : std::optional(allOutlines()[row - 1].outline()));
    Book book{puzzles, style(), Book::Form(m_ui->form->currentIndex())};
    book.validate();
    return book;
}

BookStyle BookDialog::style() const
{
    return {m_ui->title->text(),           m_ui->perPage->currentData().toInt(),
            m_ui->paper->paper(),          double(m_ui->margin->value()),
            double(m_ui->gutter->value()), m_ui->wall->value() / 100.0,
            m_ui->answers->isChecked()};
}

void BookDialog::suggestSizes()
{
    const auto text = [](QSize size) {
        return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
    };
    if (!m_ui->easiest->isModified())
        m_ui->easiest->setText(text(style().usualSizes().first));
    if (!m_ui->hardest->isModified())
        m_ui->hardest->setText(text(style().usualSizes().second));
}

void BookDialog::refresh()
{
    Book wanted;
    m_previewJob.abandon();
    setProblem(failureOf([&] { wanted = book(); }).value_or(QString()));
    if (!m_ui->problem->text().isEmpty())
        return;
    m_previewJob.start(
        {}, Job::Size::Long,
        [wanted, page = m_ui->page->value() - 1,
         room = m_ui->preview->room()](const Progress &progress) {
            const BookPages pages(wanted.style, wanted.puzzles.make(progress));
            return std::pair(pages.count(),
                             PagePreview::imageOf(pages.pageSize(), room, [&](QPainter &painter) {
                                 pages.paint(painter, std::min(page, pages.count() - 1));
                             }));
        },
        [this](const std::pair<int, QImage> &shown) {
            m_ui->preview->setImage(shown.second);
            m_ui->pageCount->setText(tr("of %1").arg(Text::number(shown.first)));
            m_ui->page->setMaximum(shown.first);
        });
}

void BookDialog::setProblem(const QString &problem)
{
    m_ui->problem->setText(problem);
    m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(problem.isEmpty());
}
