#pragma once

#include "formats/Reading.h"
#include "window/controllers/DocumentKeeper.h"
#include "window/controllers/SaveController.h"

class QMimeData;

/// Opens mazes from files, the clipboard and drops. The open maze is left alone until the new one
/// has been read and accepted.
class OpenController : public Controller
{
    Q_OBJECT

public:
    OpenController(const WindowParts &parts, SaveController &saver);

    /// `then` runs once the maze is open.
    void openFile(const QString &path, const ReadOptions &options = {},
                  const std::function<void()> &then = {});
    void openData(const QMimeData &data);
    /// Files with its suffix are opened by it.
    void addKeeper(DocumentKeeper &keeper) { m_keepers.append(&keeper); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Reader = std::function<Readings(const Progress &)>;

    void askForFile();
    void read(const Reader &reader, const QString &path, const std::function<void()> &then);

    SaveController &m_saver;
    Job m_job{this};
    QList<DocumentKeeper *> m_keepers;
};
