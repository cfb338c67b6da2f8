#pragma once

#include "books/BookFiles.h"
#include "jobs/Job.h"

#include <QDialog>

namespace Ui {
class BookDialog;
}

/// Sets up a puzzle book, and previews its pages.
class BookDialog : public QDialog
{
    Q_OBJECT

public:
    explicit BookDialog(QWidget *parent = nullptr);
    ~BookDialog() override;

    /// Throws Error while the form is not valid, which it is once accepted.
    Book book() const;

private:
    BookStyle style() const;
    void suggestSizes();
    void refresh();
    void setProblem(const QString &problem);

    std::unique_ptr<Ui::BookDialog> m_ui;
    Job m_previewJob;
};
