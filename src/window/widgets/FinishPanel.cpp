#include "window/widgets/FinishPanel.h"

#include "core/Text.h"
#include "ui_FinishPanel.h"
#include "window/widgets/Sizing.h"

#include <QAction>
#include <QScrollBar>

FinishPanel::FinishPanel(QWidget *parent)
    : Card(parent)
    , m_ui(std::make_unique<Ui::FinishPanel>())
{
    m_ui->setupUi(this);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->figures->setAutoFillBackground(false);
    m_ui->title->setFont(enlarged(m_ui->title->font(), 1.5));
}

FinishPanel::~FinishPanel() = default;

void FinishPanel::setActions(QAction *again, QAction *next, QAction *copyCode)
{
    for (const auto &[button, action] :
         {std::pair(m_ui->again, again), {m_ui->next, next}, {m_ui->copyCode, copyCode}}) {
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    }
}

void FinishPanel::setReport(const FinishReport &report)
{
    const RecordUpdate &records = report.records;
    m_ui->time->setText(clockText(report.milliseconds));
    m_ui->moves->setText(Text::number(report.moves));
    m_ui->shortest->setText(Text::number(report.shortest->length()));
    m_ui->best->setText(clockText(records.now.milliseconds) + QStringLiteral(" · ")
                        + tr("%Ln move(s)", nullptr, int(records.now.moves)));

    QStringList notes;
    if (report.moves == report.shortest->length())
        notes.append(tr("Not one move too many."));
    if (records.before
        && (report.milliseconds < records.before->milliseconds
            || report.moves < records.before->moves))
        notes.append(tr("A new personal best!"));
    if (report.wasHelped)
        notes.append(tr("Helped by a hint or a shown solution, so it is ranked with helped runs."));
    m_ui->note->setText(notes.join(u' '));

    while (m_ui->visited->rowCount() > 0)
        m_ui->visited->removeRow(0);
    for (const auto &[name, count] : report.visited)
        m_ui->visited->addRow(name, new QLabel(Text::number(count), m_ui->figures));
    // The inner layouts would otherwise still give the widths of the old texts.
    m_ui->figures->layout()->activate();
    m_ui->scroller->setMinimumWidth(m_ui->figures->minimumSizeHint().width()
                                    + m_ui->scroller->verticalScrollBar()->sizeHint().width());
}
