#pragma once

#include <QComboBox>
#include <QPageSize>

/// Offers the common sizes of paper, and takes any other that is typed.
class PaperBox : public QComboBox
{
    Q_OBJECT

public:
    explicit PaperBox(QWidget *parent = nullptr);

    const QPageSize &paper() const { return m_paper; }
    void setPaper(const QPageSize &paper);

signals:
    /// By the user.
    void paperChosen();

private:
    void read();

    QPageSize m_paper;
};
