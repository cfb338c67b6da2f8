#include "window/dialogs/ExportDialog.h"

#include "core/Text.h"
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
        connect(button, &QPushButton::clicked, this, [this, chosen = target] {
            m_target = chosen;
            accept();
        });
    }
    connect(m_ui->content, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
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
    m_previewJob.start(
        {}, Job::Size::Long,
        [make = sheetMaker(), chosen = scale()](const Progress &progress) {
            // Of a large maze, a corner is enough to judge the lines by.
            Sheet sheet = make(progress);
            const QSize whole = sheet.cells.size();
            const int most = 2400 / std::max(chosen.cell, 20);
            if (!sheet.isSlide())
                sheet.cells.setSize(whole.boundedTo({most, most}));
            return std::pair(sheetImage(sheet, chosen, progress), sheet.cells.size() == whole);
        },
        [this](const std::pair<QImage, bool> &shown) {
            m_ui->preview->setImage(shown.first);
            m_ui->note->setText(shown.second
                                    ? tr("%1 pixels as PNG").arg(Text::size(shown.first.size()))
                                    : tr("The preview shows only a corner."));
        });
}
