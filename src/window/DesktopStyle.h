#pragma once

#include <QProcess>

/// Follows GNOME's choice of a dark style, which Qt 6.4 does not put into the system's palette.
class DesktopStyle : public QObject
{
    Q_OBJECT

public:
    explicit DesktopStyle(QObject *parent = nullptr);
    ~DesktopStyle() override;

    /// As it was at the last launch, until the desktop has answered. False on other desktops.
    bool prefersDark() const { return m_prefersDark; }

signals:
    void changed();

private:
    void ask(QProcess &process, const char *command);

    QProcess m_query;
    QProcess m_monitor;
    bool m_prefersDark = false;
};
