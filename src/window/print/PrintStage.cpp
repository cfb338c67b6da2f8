#include "window/print/PrintStage.h"

#include "ui_PrintStage.h"
#include "window/print/BookForm.h"

#include <QScrollBar>

PrintStage::PrintStage(BookModel &model, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::PrintStage>())
    , m_model(model)
{
    m_ui->setupUi(this);
    auto *form = new BookForm(model, this);
    m_ui->scroller->setWidget(form);
    m_ui->scroller->setFixedWidth(
        std::max(form->minimumSizeHint().width(), 19 * fontMetrics().height())
        + m_ui->scroller->verticalScrollBar()->sizeHint().width());
    form->setAutoFillBackground(false);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ui->problem->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setFocusProxy(m_ui->pages);

    connect(m_ui->print, &QPushButton::clicked, this, &PrintStage::printWanted);
    connect(m_ui->pdf, &QPushButton::clicked, this, &PrintStage::pdfWanted);
    connect(m_ui->replace, &QPushButton::clicked, this,
            [this] { m_model.replacePuzzle(*m_ui->pages->puzzle()); });
    connect(m_ui->remove, &QPushButton::clicked, this,
            [this] { m_model.removePuzzle(*m_ui->pages->puzzle()); });
    connect(m_ui->pages, &PageList::puzzleChanged, this, &PrintStage::refresh);
    m_ui->pages->attach(model);
}

PrintStage::~PrintStage() = default;

void PrintStage::zoomBy(double factor)
{
    m_ui->pages->zoomBy(factor);
}

void PrintStage::refresh()
{
    const Book &book = m_model.book();
    const std::optional<int> puzzle = m_ui->pages->puzzle();
    const bool isThere = puzzle && *puzzle < book.puzzles.size();
    m_ui->replace->setEnabled(isThere && !book.puzzles[*puzzle].isOwn);
    m_ui->remove->setEnabled(isThere);
    for (QPushButton *button : {m_ui->print, m_ui->pdf})
        button->setEnabled(m_model.pages() && !book.puzzles.isEmpty());
    m_ui->problem->setText(m_model.problem());
    m_ui->problem->setVisible(!m_model.problem().isEmpty());
    m_ui->pages->setVisible(m_model.problem().isEmpty());
    m_ui->summary->setText(m_model.pages() ? tr("%Ln maze(s)", nullptr, int(book.puzzles.size()))
                                                 + QStringLiteral("  ·  ")
                                                 + tr("%Ln page(s)", nullptr, m_model.rowCount())
                                           : QString());
}
