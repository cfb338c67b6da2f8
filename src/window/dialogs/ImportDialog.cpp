#include "window/dialogs/ImportDialog.h"

#include "arguments/Values.h"
#include "core/Error.h"
#include "core/GivenEnds.h"
#include "ui_ImportDialog.h"

#include <QPushButton>
#include <QRegularExpression>

namespace {

QPixmap thumbnailOf(const Maze &maze, const Theme &theme, QSize size)
{
    MazePreview preview;
    preview.setTheme(theme);
    preview.setMaze(maze);
    preview.resize(size);
    return preview.grab();
}

} // namespace

ImportDialog::ImportDialog(const Readings &readings, const Theme &theme, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
{
    m_ui->setupUi(this);
    m_ui->preview->setTheme(theme);
    m_ui->doubt->setText(readings.doubt);
    m_ui->doubt->setVisible(!readings.doubt.isEmpty());
    for (const Reading &reading : readings.ranked) {
        // The same picture when selected, or the selection would tint it.
        QIcon icon(thumbnailOf(reading.maze, theme, m_ui->readings->iconSize()));
        icon.addPixmap(icon.pixmap(m_ui->readings->iconSize()), QIcon::Selected);
        m_ui->readings->addItem(new QListWidgetItem(icon, reading.label));
    }
    m_ui->readings->setVisible(readings.ranked.size() > 1);
    connect(m_ui->readings, &QListWidget::currentRowChanged, this, [this, readings](int row) {
        present(readings.ranked.value(row, readings.ranked.first()));
    });
    m_ui->readings->setCurrentRow(0);
    if (readings.doubt.isEmpty() || readings.ranked.size() == 1)
        m_ui->buttons->button(QDialogButtonBox::Open)->setFocus();
    else
        m_ui->readings->setFocus();

    for (QLineEdit *field : {m_ui->start, m_ui->goals})
        connect(field, &QLineEdit::textEdited, this, &ImportDialog::applyEnds);
    connect(m_ui->preview, &MazePreview::clicked, this,
            [this](QPoint cell, Qt::MouseButton button) {
                (button == Qt::LeftButton ? m_ui->start : m_ui->goals)->setText(Text::point(cell));
                applyEnds();
            });
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::present(const Reading &reading)
{
    m_maze = reading.maze;
    QStringList goals;
    for (const Cell goal : maze().goals())
        goals.append(Text::point(maze().grid().pointOf(goal)));
    m_ui->start->setText(Text::point(maze().grid().pointOf(maze().start())));
    m_ui->goals->setMaxLength(std::numeric_limits<int>::max());
    m_ui->goals->setText(goals.join(u' '));
    const QString size = Text::size(maze().grid().size());
    const QString notes = reading.assumed.join(u' ');
    m_ui->assumed->setText(notes.contains(size) ? notes : tr("%1 cells.").arg(size) + u' ' + notes);
    m_ui->preview->setMaze(maze());
    setProblem({});
}

void ImportDialog::applyEnds()
{
    setProblem(failureOf([this] {
                   static const QRegularExpression between(
                       QStringLiteral("(?<=\\d)[\\s;]+(?=\\d)"));
                   QList<QPoint> goals;
                   for (const QString &goal : m_ui->goals->text().split(between))
                       goals.append(pointFromText(goal));
                   placeEnds(m_maze, pointFromText(m_ui->start->text()), goals);
                   m_ui->preview->setMaze(maze());
               }).value_or(QString()));
}

void ImportDialog::setProblem(const QString &problem)
{
    m_ui->problem->setText(problem);
    m_ui->buttons->button(QDialogButtonBox::Open)->setEnabled(problem.isEmpty());
}
