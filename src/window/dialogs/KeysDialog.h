#pragma once

#include <QDialog>

class QMenuBar;
struct MovementKeys;

/// The list of keys, made from the menus so that it cannot go out of date.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    KeysDialog(const QMenuBar &menus, const MovementKeys &movement, QWidget *parent = nullptr);
};
