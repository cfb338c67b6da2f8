#pragma once

#include "generate/Recipe.h"

#include <QButtonGroup>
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
    Shape shape() const { return Shape(m_shapes.checkedId()); }
    void addShapes(const Theme &theme);
    void addOutlines();
    void chooseOutline(int row);
    void askForPicture();
    void setOutline(const std::function<std::optional<Outline>()> &make);
    void setSize(QSize size);
    void showFields();
    void fieldChanged();
    void fillIn(const Recipe &recipe);
    void refresh();

    std::unique_ptr<Ui::NewMazeDialog> m_ui;

    QButtonGroup m_shapes;
    std::optional<Outline> m_outline;
    QString m_outlineProblem;
    QSize m_frame; ///< of the last valid recipe, for the next shape to fill
    quint64 m_randomSeed = randomSeed();
    bool m_isFilling = false;
};
