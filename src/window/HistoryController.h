#pragma once

#include "model/Session.h"
#include "window/Controller.h"

/// At launch, offers unsaved edits and resumes a game; after that, keeps both safe.
class SessionController : public Controller
{
    Q_OBJECT

public:
    explicit SessionController(const WindowParts &parts);

    /// `request` is what the launch asked for, and waits for the answer to an offer. Only a launch
    /// without one resumes a game.
    void recover(const std::function<void()> &request);
    void close() { m_session.close(); }

signals:
    /// This window has restored one maze, and more edits or the launch's request are waiting.
    void anotherWindowWanted();

private:
    void proceed(const QList<std::shared_ptr<SessionSlot>> &orphans,
                 const std::function<void()> &request);
    void offer(QList<std::shared_ptr<SessionSlot>> unsaved, const std::function<void()> &request);

    Session m_session;
};
