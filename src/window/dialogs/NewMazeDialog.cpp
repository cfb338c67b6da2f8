#include "window/dialogs/NewMazeDialog.h"

#include "arguments/Values.h"
#include "core/Error.h"
#include "core/Geometry.h"
#include "core/Shapes.h"
#include "files/OutlineSources.h"
#include "generate/MazeCode.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "timeline/BuildRun.h"
#include "ui_NewMazeDialog.h"
#include "view/MazePreview.h"
#include "window/dialogs/FileChoosing.h"
#include "window/dialogs/Messages.h"

#include <QFileDialog>
#include <QListView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStandardItemModel>
#include <QToolButton>

namespace {

// The rows of the box. A picture comes last, since a key that passes it would open a dialog.
constexpr int noOutline = 0;
constexpr int textOutline = 1;
constexpr int firstBuiltIn = 2;

int pictureOutline()
{
    return firstBuiltIn + int(allOutlines().size());
}

} // namespace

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
    addShapes(theme);
    addOutlines();
    fillIn(settings);

    for (QSpinBox *box :
         {m_ui->mazeWidth, m_ui->mazeHeight, m_ui->loops, m_ui->terrain, m_ui->weave})
        connect(box, &QSpinBox::valueChanged, this, &NewMazeDialog::fieldChanged);
    for (QComboBox *box : {m_ui->generator, m_ui->placement})
        connect(box, &QComboBox::currentIndexChanged, this, &NewMazeDialog::fieldChanged);
    connect(m_ui->seed, &QLineEdit::textEdited, this, &NewMazeDialog::fieldChanged);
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
    m_ui->mazeWidth->setFocus();
    m_ui->mazeWidth->selectAll();
    refresh();
}

NewMazeDialog::~NewMazeDialog() = default;

Recipe NewMazeDialog::recipe() const
{
    if (!m_ui->code->text().trimmed().isEmpty())
        return recipeFromCode(m_ui->code->text());
    if (!m_outlineProblem.isEmpty())
        throw Error(m_outlineProblem);
    Recipe recipe{{m_ui->mazeWidth->value(),
                   (shape() == Shape::Circle ? m_ui->mazeWidth : m_ui->mazeHeight)->value()},
                  &allGenerators()[m_ui->generator->currentIndex()],
                  m_ui->seed->text().trimmed().isEmpty() ? m_randomSeed
                                                         : seedFromText(m_ui->seed->text()),
                  m_ui->loops->value(),
                  m_ui->terrain->value(),
                  Placement(m_ui->placement->currentIndex())};
    recipe.setShape(shape(), m_ui->weave->value());
    recipe.outline = m_outline;
    recipe.validate();
    return recipe;
}

void NewMazeDialog::addShapes(const Theme &theme)
{
    MazePreview thumbnail;
    thumbnail.setTheme(theme);
    thumbnail.setShowsEnds(false);
    thumbnail.resize(QSize(5, 3) * fontMetrics().height());
    for (int id = 0; id <= int(Shape::Weave); ++id) {
        const bool isWoven = Shape(id) == Shape::Weave;
        Recipe sample{
            sizeToFill(Shape(id) == Shape::Circle ? QSize(7, 7) : QSize(7, 5), Shape(id))};
        sample.shape = isWoven ? Shape::Square : Shape(id);
        sample.weave = isWoven ? 100 : 0;
        sample.generator = &generatorById(QStringLiteral("backtracker"));
        thumbnail.setMaze(generate(sample));
        auto *button = new QToolButton(this);
        button->setText(infoOf(Shape(id)).name());
        button->setIcon(thumbnail.grab());
        button->setIconSize(thumbnail.size());
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setCheckable(true);
        m_ui->shapes->addWidget(button);
        m_shapes.addButton(button, id);
    }
    connect(&m_shapes, &QButtonGroup::idClicked, this, [this] {
        setSize(m_outline ? usualSizeFor(shape(), m_outline) : sizeToFill(m_frame, shape()));
        fieldChanged();
    });
}

void NewMazeDialog::addOutlines()
{
    m_ui->outline->addItems({tr("None"), tr("A text")});
    for (const OutlineInfo &outline : allOutlines())
        m_ui->outline->addItem(outline.name(), QLatin1String(outline.id));
    m_ui->outline->addItem(tr("A picture…"));
    connect(m_ui->outline, &QComboBox::activated, this, &NewMazeDialog::chooseOutline);
    connect(m_ui->outlineText, &QLineEdit::textEdited, this,
            [this] { chooseOutline(textOutline); });
}

void NewMazeDialog::chooseOutline(int row)
{
    setOutline([this, row]() -> std::optional<Outline> {
        if (row == textOutline)
            return outlineOfText(m_ui->outlineText->text());
        if (row == pictureOutline())
            throw Error(tr("Choose a picture whose figure is dark or opaque."));
        return row == noOutline ? std::nullopt
                                : std::optional(allOutlines()[row - firstBuiltIn].outline());
    });

    if (row == pictureOutline())
        askForPicture();
}

void NewMazeDialog::askForPicture()
{
    auto *dialog = new QFileDialog(this, tr("Outline from a Picture"), lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &path) { setOutline([path] { return outlineOfPicture(path); }); });
    openDialog(dialog);
}

void NewMazeDialog::setOutline(const std::function<std::optional<Outline>()> &make)
{
    m_outlineProblem = failureOf([&] { m_outline = make(); }).value_or(QString());
    if (m_outlineProblem.isEmpty())
        setSize(usualSizeFor(shape(), m_outline));
    fieldChanged();
}

void NewMazeDialog::setSize(QSize size)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_ui->mazeWidth->setValue(size.width());
    m_ui->mazeHeight->setValue(size.height());
}

/// Only those that the shape and the outline have a use for.
void NewMazeDialog::showFields()
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_ui->layout1->setRowVisible(m_ui->outlineText, m_ui->outline->currentIndex() == textOutline);
    m_ui->layout1->setRowVisible(m_ui->weave, shape() == Shape::Weave);
    m_ui->layout1->setRowVisible(m_ui->mazeHeight, shape() != Shape::Circle);
    m_ui->mazeWidthLabel->setText(shape() == Shape::Circle ? tr("&Rings") : tr("&Width"));
    const bool isRectangle = (shape() == Shape::Square || shape() == Shape::Weave)
                             && m_ui->outline->currentIndex() == noOutline;
    for (int row = 0; const GeneratorInfo &generator : allGenerators()) {
        const bool works = isRectangle || !generator.maker.needsRectangle;
        qobject_cast<QListView *>(m_ui->generator->view())->setRowHidden(row, !works);
        qobject_cast<QStandardItemModel *>(m_ui->generator->model())->item(row)->setEnabled(works);
        if (row++ == m_ui->generator->currentIndex() && !works)
            m_ui->generator->setCurrentIndex(0);
    }
}

/// A code stands for the whole form, until a field is changed.
void NewMazeDialog::fieldChanged()
{
    if (m_isFilling)
        return;
    m_ui->code->clear();
    refresh();
}

void NewMazeDialog::fillIn(const Recipe &recipe)
{
    const QScopedValueRollback filling(m_isFilling, true);
    setSize(recipe.size);
    m_shapes.button(int(recipe.grid().shape()))->setChecked(true);
    if (recipe.weave > 0)
        m_ui->weave->setValue(recipe.weave);
    m_outline = recipe.outline;
    m_outlineProblem.clear();
    m_ui->outlineText->setText(m_outline ? m_outline->text() : QString());
    m_ui->outline->setCurrentIndex(!m_outline                     ? noOutline
                                   : !m_outline->text().isEmpty() ? textOutline
                                   : m_outline->id()
                                       ? m_ui->outline->findData(QLatin1String(m_outline->id()))
                                       : pictureOutline());
    m_ui->generator->setCurrentIndex(int(recipe.generator - allGenerators().data()));
    m_ui->loops->setValue(recipe.loops);
    m_ui->terrain->setValue(recipe.terrain);
    m_ui->placement->setCurrentIndex(int(recipe.placement));
}

void NewMazeDialog::refresh()
{
    showFields();
    const std::optional<QString> problem = failureOf([this] {
        const Recipe wanted = recipe();
        m_frame = Geometry(wanted.grid()).frame();
        m_ui->watch->setEnabled(wanted.grid().cellCount() <= BuildRun::cellLimit);
        // An outline is shown whole, so its sample is scaled and not cut.
        constexpr int mostInOutline = 40'000;
        const double shrink = std::sqrt(double(mostInOutline) / wanted.grid().surfaceCount());
        Recipe sample = wanted.withSeed(wanted.seed);
        sample.size = wanted.outline ? (wanted.size * std::min(1.0, shrink)).expandedTo({2, 2})
                                     : wanted.size.boundedTo(sizeToFill({90, 66}, wanted.shape));
        const bool isWhole = sample.size == wanted.size;
        m_ui->previewNote->setText(
            isWhole ? QString() : tr("A sample of %1").arg(sizeTextOf(sample.size, wanted.shape)));
        m_ui->preview->setMaze(generate(isWhole ? wanted : sample));
    });
    m_ui->summary->setText(allGenerators()[m_ui->generator->currentIndex()].summary());
    m_ui->problem->setText(problem.value_or(QString()));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!problem);
}
