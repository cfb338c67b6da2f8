#include "window/dialogs/MovementKeysDialog.h"

#include "ui_MovementKeysDialog.h"

#include <QPushButton>

MovementKeysDialog::MovementKeysDialog(const MovementKeys &keys, QList<QKeySequence> taken,
                                       QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::MovementKeysDialog>())
    , m_taken(std::move(taken))
{
    m_ui->setupUi(this);
    for (const int arrow : MovementKeys::arrows)
        m_taken.append(arrow);
    fillIn(keys);
    for (QKeySequenceEdit *field : fields()) {
        // One key is all that it takes, so the field need not wait for more.
        connect(
            field, &QKeySequenceEdit::keySequenceChanged, this,
            [this, field] {
                if (field->hasFocus() && !field->keySequence().isEmpty())
                    focusNextChild();
                check();
            },
            Qt::QueuedConnection);
    }
    connect(m_ui->buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { fillIn({}); });
}

MovementKeysDialog::~MovementKeysDialog() = default;

MovementKeys MovementKeysDialog::keys() const
{
    MovementKeys chosen;
    for (std::size_t i = 0; i < chosen.keys.size(); ++i)
        chosen.keys[i] = fields()[i]->keySequence()[0].key();
    return chosen;
}

std::array<QKeySequenceEdit *, 4> MovementKeysDialog::fields() const
{
    return {m_ui->up, m_ui->right, m_ui->down, m_ui->left};
}

void MovementKeysDialog::fillIn(const MovementKeys &keys)
{
    for (std::size_t i = 0; i < keys.keys.size(); ++i)
        fields()[i]->setKeySequence(keys.keys[i]);
}

void MovementKeysDialog::check()
{
    QList<QKeySequence> used = m_taken;
    QString problem;
    for (const int key : keys().keys) {
        if (key == 0)
            problem = tr("Each direction needs a key.");
        else if (used.contains(QKeySequence(key)))
            problem = tr("%1 has another use already.")
                          .arg(QKeySequence(key).toString(QKeySequence::NativeText));
        used.append(key);
    }
    m_ui->problem->setText(problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}
