#include "window/controllers/HistoryController.h"

#include "files/AtomicFile.h"
#include "ui_MainWindow.h"
#include "window/dialogs/Messages.h"

#include <QDir>
#include <QPushButton>

HistoryController::HistoryController(const WindowParts &parts, const SaveController &saver,
                                     OpenController &opener)
    : Controller(parts)
    , m_session(model(), this)
    , m_opener(opener)
{
    on(ui().previousMaze, [this] {
        if (!m_session.go(Session::Way::Back))
            tell(tr("There is no earlier maze."));
    });
    on(ui().nextMaze, [this] {
        if (!m_session.go(Session::Way::Forward))
            tell(tr("There is no later maze."));
    });
    connect(ui().menuMaze, &QMenu::aboutToShow, this, &HistoryController::listRecent);
    connect(&saver, &SaveController::editsGivenUp, &m_session, &Session::giveUpEdits);
    connect(&m_session.history(), &History::failed, this, [this](const QString &message) {
        showMessage(&window(), QMessageBox::Warning, message);
    });
}

bool HistoryController::recover(const std::function<void()> &request)
{
    const bool hasOther = request || !m_session.history().visits().isEmpty();
    if (hasOther)
        m_session.treatAsPlaceholder();
    offer(m_session.claimCrashedEdits(), request);
    return hasOther;
}

void HistoryController::offer(QList<History::Claim> crashed, const std::function<void()> &request)
{
    if (crashed.isEmpty())
        return request ? request() : void(m_session.reopenLatest());
    QMessageBox *question =
        showMessage(&window(), QMessageBox::Question,
                    tr("Mazerace was stopped while a maze had unsaved edits. Restore that maze?"),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    question->button(QMessageBox::Open)->setText(tr("&Restore"));
    question->button(QMessageBox::Cancel)->setText(tr("&Later"));
    question->setDefaultButton(QMessageBox::Open);
    // Held through a pointer, so that the locks can be let go before another window looks for them.
    auto waiting = std::make_shared<QList<History::Claim>>(std::move(crashed));
    connect(question, &QDialog::finished, this, [this, waiting, request](int answer) {
        QList<History::Claim> rest = std::exchange(*waiting, {});
        const History::Claim claim = rest.takeFirst();
        if (answer == QMessageBox::Discard)
            m_session.history().erase(claim.slot);
        if (answer != QMessageBox::Open)
            return offer(rest, request);
        m_session.open(claim);
        if (!std::exchange(rest, {}).isEmpty() || request)
            emit anotherWindowWanted();
    });
}

void HistoryController::listRecent()
{
    QMenu &menu = *ui().menuRecent;
    const auto add = [&menu](QString text) {
        return menu.addAction(text.replace(u'&', QLatin1String("&&")));
    };
    menu.clear();
    QStringList files = SaveController::recentFiles();
    QList<Visit> visits = m_session.history().visits();
    std::reverse(visits.begin(), visits.end());
    for (const Visit &visit : std::as_const(visits)) {
        QAction *action = add(visit.description());
        action->setCheckable(visit.id == m_session.currentId());
        action->setChecked(true);
        on(action, [this, id = visit.id] {
            if (!m_session.goTo(id))
                tell(tr("That maze is open in another window."));
        });
        if (files.contains(visit.path) && stampOf(visit.path) == visit.fileStamp)
            files.removeAll(visit.path);
    }
    menu.addSeparator();
    for (const QString &path : std::as_const(files))
        on(add(QDir::toNativeSeparators(path)), [this, path] { m_opener.openFile(path); });
    menu.setEnabled(!visits.isEmpty() || !files.isEmpty());
}
