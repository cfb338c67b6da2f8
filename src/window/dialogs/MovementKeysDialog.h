#pragma once

#include "view/MovementKeys.h"

#include <QDialog>

class QKeySequenceEdit;

namespace Ui {
class MovementKeysDialog;
}

class MovementKeysDialog : public QDialog
{
    Q_OBJECT

public:
    /// `taken` are the shortcuts that have a meaning already.
    MovementKeysDialog(const MovementKeys &keys, QList<QKeySequence> taken,
                       QWidget *parent = nullptr);
    ~MovementKeysDialog() override;

    MovementKeys keys() const;

private:
    /// By direction.
    std::array<QKeySequenceEdit *, 4> fields() const;
    void fillIn(const MovementKeys &keys);
    void check();

    std::unique_ptr<Ui::MovementKeysDialog> m_ui;
    QList<QKeySequence> m_taken;
};
