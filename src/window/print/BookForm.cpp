#include "window/print/BookForm.h"

#include "core/Shapes.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "render/MazeVectors.h"
#include "ui_BookForm.h"
#include "window/widgets/SegmentedSwitch.h"

#include <QActionGroup>
#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolButton>

namespace {

QIcon shapeIcon(Shape shape, const QWidget &button)
{
    constexpr int side = 36;
    constexpr std::array sizes{QSize(4, 4), QSize(3, 3), QSize(7, 4), QSize(2, 2), QSize(4, 4)};
    Recipe recipe{sizes[std::size_t(shape)], &allGenerators().front(), 3};
    recipe.setShape(shape, 100);
    MazePicture picture{generate(recipe, {}, nullptr)};
    Theme theme = Theme::light();
    theme.wall = button.palette().text().color();
    QPixmap pixmap(QSize(side, side) * button.devicePixelRatio());
    pixmap.setDevicePixelRatio(button.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSize frame = picture.geometry().frame();
    paintMazeVectors(painter, picture, QRect({}, frame),
                     {Projection::fitting(frame, {side, side}, 0.2), 1.2, {}}, theme);
    painter.end();
    return pixmap;
}

/// The proportions of the sizes that suit so many mazes a page.
QSize sizeAcross(int width, const BookStyle &style)
{
    const QSize usual = style.usualSizes().second;
    return {width, std::max(2, qRound(double(width) * usual.height() / usual.width()))};
}

} // namespace

BookForm::BookForm(BookModel &model, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::BookForm>())
    , m_model(model)
{
    m_ui->setupUi(this);
    for (const int perPage : BookStyle::choicesPerPage)
        m_ui->perPage->addItem(QString::number(perPage), perPage);
    for (const GeneratorInfo &generator : allGenerators())
        m_ui->generator->addItem(generator.name());
    addKinds();
    addShapes();
    addOutlines();

    for (int id = 0; QLineEdit * field : {m_ui->title, m_ui->instruction})
        connect(field, &QLineEdit::textEdited, this,
                [this, mergeId = id++] { storeStyle(mergeId); });
    const auto restyle = [this] { storeStyle(-1); };
    for (QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::clicked, this, restyle);
    for (QSpinBox *box : {m_ui->wall, m_ui->margin, m_ui->gutter})
        connect(box, &QSpinBox::valueChanged, this, restyle);
    connect(m_ui->paper, &PaperBox::paperChosen, this, restyle);
    connect(m_ui->perPage, &QComboBox::activated, this, restyle);
    for (QSpinBox *box : {m_ui->count, m_ui->easiest, m_ui->hardest})
        connect(box, &QSpinBox::valueChanged, this, &BookForm::storeSet);
    connect(m_ui->generator, &QComboBox::activated, this, &BookForm::storeSet);
    connect(&model, &BookModel::changed, this, &BookForm::refresh);
    connect(&model.undoStack(), &QUndoStack::indexChanged, this, [this] { m_kindsLeft.clear(); });
    refresh();
}

BookForm::~BookForm() = default;

void BookForm::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_shapes.isEmpty()) {
        paintShapeIcons();
        refresh();
    }
}

void BookForm::addKinds()
{
    auto *group = new QActionGroup(this);
    for (const QString &name : {tr("Worksheet"), tr("Class Set"), tr("Book")}) {
        const auto kind = Book::Kind(m_kinds.size());
        m_kinds.append(group->addAction(name));
        m_kinds.last()->setCheckable(true);
        connect(m_kinds.last(), &QAction::triggered, this, [this, kind] { changeKind(kind); });
    }
    m_ui->kinds->addWidget(new SegmentedSwitch(m_kinds, this));
}

/// A look at another kind and back leaves the book as it was.
void BookForm::changeKind(Book::Kind kind)
{
    QList<Book::Kind> left = m_kindsLeft;
    if (left.contains(kind)) {
        for (; left.contains(kind); left.removeLast())
            m_model.undoStack().undo();
    } else if (kind != m_model.book().kind) {
        left.append(m_model.book().kind);
        m_model.edit([kind](Book &book) { book = book.changedTo(kind); });
    }
    m_kindsLeft = left;
}

void BookForm::addShapes()
{
    for (int shape = 0; shape <= int(Shape::Weave); ++shape) {
        auto *button = new QToolButton(this);
        button->setObjectName(QLatin1String(infoOf(Shape(shape)).id));
        button->setText(infoOf(Shape(shape)).name());
        button->setToolTip(button->text());
        button->setCheckable(true);
        button->setIconSize({36, 36});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, &BookForm::storeSet);
        m_ui->shapes->addWidget(button);
        m_shapes.append(button);
    }
    paintShapeIcons();
}

void BookForm::paintShapeIcons()
{
    for (int shape = 0; QToolButton * button : std::as_const(m_shapes))
        button->setIcon(shapeIcon(Shape(shape++), *this));
}

void BookForm::addOutlines()
{
    auto *menu = new QMenu(this);
    m_outlines.append(menu->addAction(tr("Plain")));
    for (const OutlineInfo &outline : allOutlines())
        m_outlines.append(menu->addAction(outline.name()));
    for (QAction *action : std::as_const(m_outlines)) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, &BookForm::storeSet);
    }
    m_ui->outlines->setMenu(menu);
}

void BookForm::storeStyle(int mergeId)
{
    if (m_isRefreshing)
        return;
    m_model.edit(
        [this](Book &book) {
            book.style = {m_ui->title->text(),
                          m_ui->perPage->currentData().toInt(),
                          m_ui->paper->paper(),
                          double(m_ui->margin->value()),
                          m_ui->gutter->value() < 0 ? std::nullopt
                                                    : std::optional<double>(m_ui->gutter->value()),
                          m_ui->wall->value() / 100.0,
                          m_ui->answers->isChecked(),
                          m_ui->instruction->text(),
                          m_ui->titlePage->isChecked(),
                          m_ui->nameLine->isChecked(),
                          m_ui->codes->isChecked()};
        },
        mergeId);
}

void BookForm::storeSet()
{
    if (m_isRefreshing)
        return;
    PuzzleSet set = m_model.book().set;
    set.count = m_ui->count->value();
    set.generator = &allGenerators()[m_ui->generator->currentIndex()];
    for (const auto &[size, box] :
         {std::pair(&set.easiest, m_ui->easiest), {&set.hardest, m_ui->hardest}})
        *size =
            size->width() == box->value() ? *size : sizeAcross(box->value(), m_model.book().style);
    set.shapes.clear();
    for (int shape = 0; shape < m_shapes.size(); ++shape) {
        if (m_shapes[shape]->isChecked())
            set.shapes.append(Shape(shape));
    }
    set.outlines.clear();
    for (int index = 0; index < m_outlines.size(); ++index) {
        if (m_outlines[index]->isChecked())
            set.outlines.append(index == 0 ? std::nullopt
                                           : std::optional(allOutlines()[index - 1].outline()));
    }
    // The last shape or outline cannot be switched off.
    if (set.shapes.isEmpty() || set.outlines.isEmpty() || set == m_model.book().set)
        return refresh();
    m_model.edit([&](Book &book) {
        book.set = set;
        book.needsPuzzles = true;
    });
}

void BookForm::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Book &book = m_model.book();
    const BookStyle &style = book.style;
    m_kinds[int(book.kind)]->setChecked(true);
    // Setting the same again would disturb what is being typed.
    for (const auto &[field, text] :
         {std::pair(m_ui->title, style.title), {m_ui->instruction, style.instruction}}) {
        if (field->text() != text)
            field->setText(text);
    }
    if (m_ui->paper->paper() != style.paper)
        m_ui->paper->setPaper(style.paper);
    for (const auto &[box, value] : {std::pair(m_ui->count, book.set.count),
                                     {m_ui->easiest, book.set.easiest.width()},
                                     {m_ui->hardest, book.set.hardest.width()},
                                     {m_ui->wall, qRound(100 * style.wallShare)},
                                     {m_ui->margin, qRound(style.margin)},
                                     {m_ui->gutter, qRound(style.gutter.value_or(-1))}}) {
        if (box->value() != value)
            box->setValue(value);
    }
    for (const auto &[box, isOn] : {std::pair(m_ui->titlePage, style.hasTitlePage),
                                    {m_ui->nameLine, style.hasNameLine},
                                    {m_ui->answers, style.hasAnswers},
                                    {m_ui->codes, style.showsCodes}})
        box->setChecked(isOn);
    m_ui->perPage->setCurrentIndex(m_ui->perPage->findData(style.perPage));
    m_ui->generator->setCurrentIndex(int(book.set.generator - allGenerators().data()));
    for (int shape = 0; shape < m_shapes.size(); ++shape) {
        QPalette colours;
        m_shapes[shape]->setChecked(book.set.shapes.contains(Shape(shape)));
        if (m_shapes[shape]->isChecked())
            colours.setColor(QPalette::Button,
                             mixed(palette().base().color(), palette().highlight().color(), 0.4));
        m_shapes[shape]->setPalette(colours);
    }
    QStringList names;
    for (int index = 0; index < m_outlines.size(); ++index) {
        const char *id = index == 0 ? nullptr : allOutlines()[index - 1].id;
        m_outlines[index]->setChecked(std::any_of(book.set.outlines.begin(),
                                                  book.set.outlines.end(),
                                                  [id](const std::optional<Outline> &each) {
                                                      return (each ? each->id() : nullptr) == id;
                                                  }));
        if (m_outlines[index]->isChecked())
            names.append(m_outlines[index]->text());
    }
    m_ui->outlines->setText(fontMetrics().elidedText(names.join(QLatin1String(", ")),
                                                     Qt::ElideRight, 9 * fontMetrics().height()));
    m_ui->easiest->setVisible(!book.set.isOfOneLevel);
    m_ui->to->setVisible(!book.set.isOfOneLevel);
    m_ui->titlePage->setVisible(book.kind == Book::Kind::Bound);
}
