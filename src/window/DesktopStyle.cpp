#include "window/DesktopStyle.h"

#include <QSettings>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace {

constexpr auto darkDesktopSetting = "view/desktopWasDark";

} // namespace

DesktopStyle::DesktopStyle(QObject *parent)
    : QObject(parent)
{
    if (!qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME"))
        return;
    m_prefersDark = QSettings().value(darkDesktopSetting).toBool();
    ask(m_monitor, "monitor");
    ask(m_query, "get");
}

DesktopStyle::~DesktopStyle()
{
    for (QProcess *process : {&m_query, &m_monitor}) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished();
    }
}

void DesktopStyle::ask(QProcess &process, const char *command)
{
    connect(&process, &QProcess::readyReadStandardOutput, this, [this, &process] {
        while (process.canReadLine())
            m_prefersDark = process.readLine().contains("prefer-dark");
        QSettings().setValue(darkDesktopSetting, m_prefersDark);
        emit changed();
    });
#ifdef Q_OS_LINUX
    // The monitor never ends by itself, and must not outlive a window that is killed.
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
#endif
    process.start(QStringLiteral("gsettings"),
                  {QLatin1String(command), QStringLiteral("org.gnome.desktop.interface"),
                   QStringLiteral("color-scheme")});
}
