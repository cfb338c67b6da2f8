#pragma once

#include "tables/BookModel.h"

#include <QWidget>

namespace Ui {
class PrintStage;
}

/// The middle of the window in Print: the book's settings beside its pages.
class PrintStage : public QWidget
{
    Q_OBJECT

public:
    explicit PrintStage(BookModel &model, QWidget *parent = nullptr);
    ~PrintStage() override;

    void zoomBy(double factor);

signals:
    void printWanted();
    void pdfWanted();

private:
    void refresh();

    std::unique_ptr<Ui::PrintStage> m_ui;
    BookModel &m_model;
};
