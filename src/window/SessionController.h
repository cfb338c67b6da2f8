#pragma once

#include "model/Session.h"
#include "window/Controller.h"

/// At launch, offers unsaved edits and resumes a game; after that, keeps both safe.
class SessionController : public Controller
{
    Q_OBJECT

public:
    explicit SessionController(const WindowParts &parts);

    /// Only a plain launch `mayResume` a game.
    void recover(bool mayResume);
    void close() { m_session.close(); }

signals:

    /// More unsaved edits are waiting than this window can show.
    void anotherWindowWanted();

private:
    void offer(QList<std::shared_ptr<SessionSlot>> unsaved);

    Session m_session;
};
