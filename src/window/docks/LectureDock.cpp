#include "window/docks/LectureDock.h"

#include "ui_LectureDock.h"

#include <QScopedValueRollback>

LectureDock::LectureDock(LectureModel &model, QWidget *parent)
    : QDockWidget(tr("Lecture"), parent)
    , m_ui(std::make_unique<Ui::LectureDock>())
    , m_model(model)
{
    setObjectName(QStringLiteral("lectureDock"));
    setWidget(new QWidget(this));
    m_ui->setupUi(widget());
    m_ui->stops->setModel(&model);
    m_ui->stops->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_ui->stops->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (!m_isRefreshing && !selected.isEmpty())
                    emit chosen(selected.first().top());
            });
    connect(m_ui->stops, &QListView::activated, this,
            [this](const QModelIndex &index) { emit chosen(index.row()); });
    const auto storeWords = [this] {
        if (!m_isRefreshing && m_row >= 0)
            m_model.setWords(m_row, m_ui->title->text(), m_ui->caption->toPlainText());
    };
    connect(m_ui->title, &QLineEdit::textEdited, this, storeWords);
    connect(m_ui->caption, &QPlainTextEdit::textChanged, this, storeWords);
    connect(m_ui->up, &QToolButton::clicked, this, [this] { moveBy(-1); });
    connect(m_ui->down, &QToolButton::clicked, this, [this] { moveBy(1); });
    connect(m_ui->remove, &QToolButton::clicked, this, [this] {
        m_model.remove(m_row);
        if (m_row >= 0)
            emit chosen(m_row);
    });
    connect(m_ui->undo, &QToolButton::clicked, &model.undoStack(), &QUndoStack::undo);
    connect(m_ui->add, &QToolButton::clicked, this, &LectureDock::addWanted);
    connect(m_ui->retake, &QToolButton::clicked, this, &LectureDock::retakeWanted);
    connect(m_ui->save, &QToolButton::clicked, this, &LectureDock::saveWanted);
    connect(&model.undoStack(), &QUndoStack::canUndoChanged, m_ui->undo, &QWidget::setEnabled);
    connect(&model, &LectureModel::changed, this, &LectureDock::refresh);
    m_ui->undo->setEnabled(false);
    refresh();
}

LectureDock::~LectureDock() = default;

void LectureDock::setRow(int row)
{
    m_row = row;
    refresh();
}

void LectureDock::focusTitle()
{
    m_ui->title->setFocus();
}

void LectureDock::moveBy(int rows)
{
    m_model.move(m_row, m_row + rows);
    emit moved(m_row + rows);
}

void LectureDock::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_row = std::min(m_row, m_model.rowCount() - 1);
    m_ui->stops->setCurrentIndex(m_model.index(m_row));
    // Setting the same text again would move the cursor.
    const Stop stop = m_model.lecture().value(m_row);
    if (m_ui->title->text() != stop.title)
        m_ui->title->setText(stop.title);
    if (m_ui->caption->toPlainText() != stop.caption)
        m_ui->caption->setPlainText(stop.caption);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_ui->title, m_ui->caption, m_ui->remove, m_ui->retake})
        part->setEnabled(m_row >= 0);
    m_ui->up->setEnabled(m_row > 0);
    m_ui->down->setEnabled(m_row >= 0 && m_row + 1 < m_model.rowCount());
}
