#include "window/SessionController.h"

#include "window/Messages.h"

#include <QPushButton>

SessionController::SessionController(const WindowParts &parts)
    : Controller(parts)
    , m_session(model(), this)
{
    connect(&m_session, &Session::failed, this, [this](const QString &message) {
        showMessage(&window(), QMessageBox::Warning, message);
    });
}

void SessionController::recover(const std::function<void()> &request)
{
    const QList<std::shared_ptr<SessionSlot>> orphans = SessionSlot::orphans();
    QList<std::shared_ptr<SessionSlot>> unsaved;
    std::copy_if(orphans.begin(), orphans.end(), std::back_inserter(unsaved),
                 std::mem_fn(&SessionSlot::holdsUnsavedEdits));
    if (unsaved.isEmpty())
        proceed(orphans, request);
    else
        offer(unsaved, request);
}

void SessionController::proceed(const QList<std::shared_ptr<SessionSlot>> &orphans,
                                const std::function<void()> &request)
{
    if (request)
        return request();
    const auto game = std::find_if_not(orphans.begin(), orphans.end(),
                                       std::mem_fn(&SessionSlot::holdsUnsavedEdits));
    if (game != orphans.end())
        m_session.resume(*game);
}

void SessionController::offer(QList<std::shared_ptr<SessionSlot>> unsaved,
                              const std::function<void()> &request)
{
    QMessageBox *question =
        showMessage(&window(), QMessageBox::Question,
                    tr("Mazerace was stopped while a maze had unsaved edits. Restore that maze?"),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    question->button(QMessageBox::Open)->setText(tr("&Restore"));
    question->button(QMessageBox::Cancel)->setText(tr("&Later"));
    question->setDefaultButton(QMessageBox::Open);
    // Held through a pointer, so that the locks can be let go before another window looks for them.
    auto waiting = std::make_shared<QList<std::shared_ptr<SessionSlot>>>(std::move(unsaved));
    connect(question, &QDialog::finished, this, [this, waiting, request](int answer) {
        QList<std::shared_ptr<SessionSlot>> rest = std::exchange(*waiting, {});
        const std::shared_ptr<SessionSlot> slot = rest.takeFirst();
        if (answer == QMessageBox::Discard)
            slot->erase();
        if (answer == QMessageBox::Open) {
            m_session.resume(slot);
            if (!std::exchange(rest, {}).isEmpty() || request)
                emit anotherWindowWanted();
        } else if (!rest.isEmpty()) {
            offer(rest, request);
        } else {
            proceed(SessionSlot::orphans(), request);
        }
    });
}
