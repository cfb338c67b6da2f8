#pragma once

#include <QComboBox>
#include <QPageSize>

/// A choice of the common papers, which begins at the locale's.
class PaperBox : public QComboBox
{
    Q_OBJECT

public:
    explicit PaperBox(QWidget *parent = nullptr);

    QPageSize paper() const;
};
