#include "window/dialogs/NewMazeDialog.h"

#include "arguments/Values.h"
#include "core/Error.h"
#include "generate/MazeCode.h"
#include "timeline/BuildRun.h"
#include "ui_NewMazeDialog.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>

NewMazeDialog::NewMazeDialog(const Recipe &settings, const Theme &theme, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::NewMazeDialog>())
{
    m_ui->setupUi(this);
    m_ui->preview->setTheme(theme);
    m_ui->summary->setFixedHeight(fontMetrics().lineSpacing() * 3);
    m_ui->summary->setForegroundRole(QPalette::PlaceholderText);
    m_ui->previewNote->setForegroundRole(QPalette::PlaceholderText);
    m_ui->watch->setChecked(QSettings().value("maze/watchBuilding", true).toBool());
    for (const GeneratorInfo &generator : allGenerators())
        m_ui->generator->addItem(generator.name());
    fillIn(settings);

    // A code stands for the whole form, until a field is changed.
    const auto onFieldChanged = [this] {
        if (m_isFilling)
            return;
        m_ui->code->clear();
        refresh();
    };
    for (QSpinBox *box : {m_ui->mazeWidth, m_ui->mazeHeight, m_ui->loops, m_ui->terrain})
        connect(box, &QSpinBox::valueChanged, this, onFieldChanged);
    for (QComboBox *box : {m_ui->generator, m_ui->placement})
        connect(box, &QComboBox::currentIndexChanged, this, onFieldChanged);
    connect(m_ui->seed, &QLineEdit::textEdited, this, onFieldChanged);
    connect(m_ui->code, &QLineEdit::textEdited, this, [this](const QString &code) {
        failureOf([&] {
            const Recipe pasted = recipeFromCode(code);
            fillIn(pasted);
            m_ui->seed->setText(QString::number(pasted.seed));
        });
        refresh();
    });
    connect(this, &QDialog::accepted, this,
            [this] { QSettings().setValue("maze/watchBuilding", m_ui->watch->isChecked()); });
    m_ui->mazeWidth->selectAll();
    refresh();
}

NewMazeDialog::~NewMazeDialog() = default;

Recipe NewMazeDialog::recipe() const
{
    if (!m_ui->code->text().trimmed().isEmpty())
        return recipeFromCode(m_ui->code->text());
    Recipe recipe{{m_ui->mazeWidth->value(), m_ui->mazeHeight->value()},
                  &allGenerators()[m_ui->generator->currentIndex()],
                  m_ui->seed->text().trimmed().isEmpty() ? m_randomSeed
                                                         : seedFromText(m_ui->seed->text()),
                  m_ui->loops->value(),
                  m_ui->terrain->value(),
                  Placement(m_ui->placement->currentIndex())};
    recipe.validate();
    return recipe;
}

void NewMazeDialog::fillIn(const Recipe &recipe)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_ui->mazeWidth->setValue(recipe.size.width());
    m_ui->mazeHeight->setValue(recipe.size.height());
    m_ui->generator->setCurrentIndex(int(recipe.generator - allGenerators().data()));
    m_ui->loops->setValue(recipe.loops);
    m_ui->terrain->setValue(recipe.terrain);
    m_ui->placement->setCurrentIndex(int(recipe.placement));
}

void NewMazeDialog::refresh()
{
    Recipe wanted;
    const std::optional<QString> problem = failureOf([&] { wanted = recipe(); });
    m_ui->summary->setText(allGenerators()[m_ui->generator->currentIndex()].summary());
    m_ui->problem->setText(problem.value_or(QString()));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!problem);
    if (problem)
        return;
    m_ui->watch->setEnabled(wanted.size.width() * wanted.size.height() <= BuildRun::cellLimit);

    Recipe sample = wanted.withSeed(wanted.seed);
    sample.size = wanted.size.boundedTo({90, 66});
    const bool isWhole = sample.size == wanted.size;
    m_ui->previewNote->setText(isWhole ? QString()
                                       : tr("A sample of %1 cells").arg(Text::size(sample.size)));
    m_ui->preview->setMaze(generate(isWhole ? wanted : sample));
}
