#include "window/play/RecordsDialog.h"

#include "core/Text.h"
#include "play/Game.h"
#include "storage/Records.h"
#include "ui_RecordsDialog.h"
#include "window/widgets/Sizing.h"

RecordsDialog::RecordsDialog(QWidget *parent)
    : QDialog(parent)
{
    Ui::RecordsDialog form;
    form.setupUi(this);
    resizeWithinScreen(*this, QSize(42, 28) * fontMetrics().height());
    m_rows.setHorizontalHeaderLabels(
        {tr("Maze"), tr("Best time"), tr("Fewest moves"), tr("Helped"), tr("Last played")});
    form.table->setModel(&m_rows);
    form.table->verticalHeader()->hide();
    form.table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    form.table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_job.start({}, Job::Size::Long, allRecords, [this](const QList<Record> &records) {
        for (const Record &record : records) {
            QList<QStandardItem *> row;
            for (const QString &text :
                 {record.name.isEmpty() ? tr("A maze") : record.name,
                  clockText(record.best.milliseconds), Text::number(record.best.moves),
                  record.wasHelped ? tr("yes") : QString(),
                  QLocale().toString(record.when.date(), QLocale::ShortFormat)})
                row.append(new QStandardItem(text));
            m_rows.appendRow(row);
        }
    });
}
