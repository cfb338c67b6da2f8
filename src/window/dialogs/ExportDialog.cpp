#include "window/dialogs/ExportDialog.h"

#include "core/Error.h"
#include "core/Text.h"
#include "search/Solution.h"
#include "ui_ExportDialog.h"

#include <QPushButton>

namespace {

enum Content { BarePuzzle, SolvedPuzzle, CurrentView };

} // namespace

ExportDialog::ExportDialog(Maze maze, Sheet view, bool prefersView, Target usual, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ExportDialog>())
    , m_maze(std::move(maze))
    , m_view(std::move(view))
    , m_target(usual)
{
    m_ui->setupUi(this);
    m_ui->content->setCurrentIndex(prefersView ? CurrentView : BarePuzzle);
    for (const auto &[text, target] : {std::pair(tr("&Save…"), Target::File),
                                       {tr("C&opy"), Target::Clipboard},
                                       {tr("&Print…"), Target::Printer}}) {
        QPushButton *button = m_ui->buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setDefault(target == usual);
        if (target == Target::Printer)
            m_printButton = button;
        connect(button, &QPushButton::clicked, this, [this, chosen = target] {
            m_target = chosen;
            accept();
        });
    }
    connect(m_ui->content, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_ui->paper, &PaperBox::paperChosen, this, &ExportDialog::refresh);
    connect(m_ui->title, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    for (QSpinBox *box : {m_ui->cell, m_ui->wall})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(&m_previewJob, &Job::failed, this, [this](const QString &problem) {
        m_ui->preview->setImage({});
        m_ui->note->setText(problem);
    });
    refresh();
}

ExportDialog::~ExportDialog() = default;

ExportDialog::SheetMaker ExportDialog::sheetMaker() const
{
    Sheet view = m_view;
    view.title = title();
    view.paper = m_ui->paper->paper();
    return
        [view, maze = m_maze, content = m_ui->content->currentIndex()](const Progress &progress) {
            Sheet sheet = content == CurrentView
                              ? view
                              : puzzleSheet(maze, content == SolvedPuzzle, view.title, progress);
            sheet.paper = view.paper;
            return sheet;
        };
}

SheetScale ExportDialog::scale() const
{
    return {m_ui->cell->value() == m_ui->cell->minimum() ? 0 : m_ui->cell->value(),
            m_ui->wall->value()};
}

QString ExportDialog::title() const
{
    return m_ui->title->text();
}

void ExportDialog::setTitle(const QString &title)
{
    m_ui->title->setText(title);
}

void ExportDialog::refresh()
{
    m_ui->wall->setEnabled(m_ui->content->currentIndex() != CurrentView);
    if (m_ui->content->currentIndex() == SolvedPuzzle)
        emit solutionShown();
    struct Preview
    {
        QImage image;
        QStringList notes;
        bool fitsOnPage;
    };
    m_previewJob.start(
        {}, Job::Size::Long,
        [make = sheetMaker(), chosen = scale()](const Progress &progress) {
            Sheet sheet = make(progress);
            QStringList notes;
            if (!isSolvable(sheet.panels.first().picture.maze, progress))
                notes.append(
                    tr("This maze cannot be solved: no route leads from the start to a goal."));
            const std::optional<QString> tooFine =
                failureOf([&] { requireFitsOnPage(sheet, pageFor(sheet)); });
            if (tooFine)
                notes.append(*tooFine);
            // Of a large maze, a corner is enough to judge the lines by.
            const QSize whole = sheet.cells.size();
            const int most = 2400 / std::max(chosen.cell, 20);
            if (!sheet.isSlide())
                sheet.cells.setSize(whole.boundedTo({most, most}));
            const QImage image = sheetImage(sheet, chosen, progress);
            notes.append(sheet.cells.size() == whole
                             ? tr("%1 pixels as PNG").arg(Text::size(image.size()))
                             : tr("The preview shows only a corner."));
            return Preview{image, notes, !tooFine};
        },
        [this](const Preview &preview) {
            m_ui->preview->setImage(preview.image);
            m_ui->note->setText(preview.notes.join(u'\n'));
            m_printButton->setEnabled(preview.fitsOnPage);
        });
}
