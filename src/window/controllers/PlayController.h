#pragma once

#include "window/controllers/Controller.h"

/// The player's actions and settings.
class PlayController : public Controller
{
    Q_OBJECT

public:
    explicit PlayController(const WindowParts &parts);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void askForRival();
    void askForKeys();
};
