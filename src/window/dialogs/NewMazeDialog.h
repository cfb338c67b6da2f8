#pragma once

#include "generate/Recipe.h"

#include <QDialog>

struct Theme;

namespace Ui {
class NewMazeDialog;
}

/// Asks for a recipe, and previews it.
class NewMazeDialog : public QDialog
{
    Q_OBJECT

public:
    NewMazeDialog(const Recipe &settings, const Theme &theme, QWidget *parent = nullptr);
    ~NewMazeDialog() override;

    /// Throws Error while the form is not valid, which it is once accepted.
    Recipe recipe() const;

private:
    void fillIn(const Recipe &recipe);
    void refresh();

    std::unique_ptr<Ui::NewMazeDialog> m_ui;

    quint64 m_randomSeed = randomSeed();
    bool m_isFilling = false;
};
