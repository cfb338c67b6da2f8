#pragma once

#include "jobs/Job.h"

#include <QDialog>
#include <QStandardItemModel>

/// The best time and the fewest moves on each maze that was finished.
class RecordsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit RecordsDialog(QWidget *parent = nullptr);

private:
    QStandardItemModel m_rows;
    Job m_job;
};
