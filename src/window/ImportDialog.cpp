#include "window/ImportDialog.h"

#include "arguments/Values.h"
#include "core/Error.h"
#include "core/GivenEnds.h"
#include "ui_ImportDialog.h"

#include <QPushButton>
#include <QRegularExpression>

ImportDialog::ImportDialog(Reader reader, Reading reading, const Theme &theme, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
    , m_reader(std::move(reader))
{
    m_ui->setupUi(this);
    m_ui->preview->setTheme(theme);
    for (const QString &symbol : std::as_const(reading.symbols))
        m_ui->wall->addItem(symbol == u" " ? tr("Space") : symbol, symbol);
    m_ui->wall->setCurrentIndex(m_ui->wall->findData(reading.wall));
    m_ui->wall->setVisible(!reading.symbols.isEmpty());
    m_ui->wallLabel->setVisible(!reading.symbols.isEmpty());
    present(std::move(reading));
    m_ui->buttons->button(QDialogButtonBox::Open)->setFocus();

    connect(m_ui->wall, &QComboBox::activated, this, [this] {
        setProblem(tr("Reading…"));
        m_job.start(
            {}, Job::Size::Long,
            [read = m_reader, wall = m_ui->wall->currentData().toString()](
                const Progress &progress) { return read({wall}, progress); },
            [this](Reading again) { present(std::move(again)); });
    });
    connect(&m_job, &Job::failed, this, &ImportDialog::setProblem);
    for (QLineEdit *field : {m_ui->start, m_ui->goals})
        connect(field, &QLineEdit::textEdited, this, &ImportDialog::applyEnds);
    connect(m_ui->preview, &MazePreview::clicked, this,
            [this](QPoint cell, Qt::MouseButton button) {
                (button == Qt::LeftButton ? m_ui->start : m_ui->goals)->setText(Text::point(cell));
                applyEnds();
            });
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::present(Reading reading)
{
    m_reading = std::move(reading);
    QStringList goals;
    for (const Cell goal : maze().goals())
        goals.append(Text::point(maze().grid().pointOf(goal)));
    m_ui->start->setText(Text::point(maze().grid().pointOf(maze().start())));
    m_ui->goals->setMaxLength(std::numeric_limits<int>::max());
    m_ui->goals->setText(goals.join(u' '));
    const QString size = Text::size(maze().grid().size());
    const QString notes = m_reading.assumed.join(u' ');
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
                   placeEnds(m_reading.maze, pointFromText(m_ui->start->text()), goals);
                   m_ui->preview->setMaze(maze());
               }).value_or(QString()));
}

void ImportDialog::setProblem(const QString &problem)
{
    m_ui->problem->setText(problem);
    m_ui->buttons->button(QDialogButtonBox::Open)->setEnabled(problem.isEmpty());
}
