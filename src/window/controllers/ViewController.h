#pragma once

#include "window/DesktopStyle.h"
#include "window/controllers/Controller.h"

/// Zoom, what cells show, the theme, the language and presentation mode.
class ViewController : public Controller
{
    Q_OBJECT

public:
    explicit ViewController(const WindowParts &parts);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addMenuButton();
    void addOverlays();
    void addLanguages();
    void applyTheme();
    void setPresenting(bool presenting);

    DesktopStyle m_desktop;
    bool m_isPlaying = false; ///< as the theme has it
    Qt::WindowStates m_stateBeforePresenting;
    QByteArray m_layoutBeforePresenting;
};
