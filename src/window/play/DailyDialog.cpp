#include "window/play/DailyDialog.h"

#include "play/Game.h"
#include "ui_DailyDialog.h"

#include <QPushButton>
#include <QTextCharFormat>

DailyDialog::DailyDialog(const Achievements &achievements, const Theme &theme, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::DailyDialog>())
{
    const QDate today = QDate::currentDate();
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Play"));
    m_ui->streak->setText(tr("Your streak: %Ln day(s). A maze counts if you finish it on its day.",
                             nullptr, achievements.streakOn(today)));
    m_ui->calendar->setMaximumDate(today);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
        m_ui->calendar->setWeekdayTextFormat(day, {});
    for (auto day = achievements.days.cbegin(); day != achievements.days.cend(); ++day) {
        QTextCharFormat done;
        done.setFontWeight(QFont::Bold);
        done.setForeground(Theme::light().text);
        done.setBackground(mixed(theme.gold, Qt::white, day->isOnTheDay ? 0 : 0.6));
        m_ui->calendar->setDateTextFormat(day.key(), done);
    }
    const auto describe = [this, days = achievements.days] {
        const Achievements::Result result = days.value(date());
        m_ui->result->setText(result.stars == 0
                                  ? tr("Not finished yet.")
                                  : QStringList{QString(result.stars, u'★'),
                                                clockText(result.milliseconds),
                                                tr("%Ln move(s)", nullptr, int(result.moves))}
                                        .join(QStringLiteral(" · ")));
    };
    connect(m_ui->calendar, &QCalendarWidget::selectionChanged, this, describe);
    connect(m_ui->calendar, &QCalendarWidget::activated, this, &QDialog::accept);
    describe();
}

DailyDialog::~DailyDialog() = default;

QDate DailyDialog::date() const
{
    return m_ui->calendar->selectedDate();
}
