#pragma once

#include "model/Session.h"
#include "window/controllers/OpenController.h"

/// Goes back and forth in the history and lists it; at launch, offers the edits of a window that
/// crashed.
class HistoryController : public Controller
{
    Q_OBJECT

public:
    HistoryController(const WindowParts &parts, const SaveController &saver,
                      OpenController &opener);

    /// `request` is what the launch asked for, and waits for the answer to an offer. A launch
    /// without one reopens what was last open.
    /// Returns false if the maze that fills the window stays.
    bool recover(const std::function<void()> &request);
    void close() { m_session.close(); }

signals:
    /// This window has restored one maze, and more edits or the launch's request are waiting.
    void anotherWindowWanted();

private:
    void offer(QList<History::Claim> crashed, const std::function<void()> &request);
    void listRecent();

    Session m_session;
    OpenController &m_opener;
};
