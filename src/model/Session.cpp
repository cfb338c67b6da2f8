#include "model/Session.h"

#include "core/Error.h"
#include "files/AtomicFile.h"
#include "generate/MazeCode.h"
#include "storage/Records.h"

namespace {

constexpr int savingDelay = 400;
constexpr int clockSavingInterval = 2000;

QList<Visit> latestFirst(QList<Visit> visits)
{
    std::sort(visits.begin(), visits.end(),
              [](const Visit &a, const Visit &b) { return a.shown > b.shown; });
    return visits;
}

Job::Size loadSizeOf(const History::Claim &claim)
{
    Job::Size size = claim.maze ? Job::Size::Quick : Job::Size::Long;
    if (!claim.maze && !claim.visit.code.isEmpty())
        failureOf([&] { size = MazeModel::jobSizeFor(recipeFromCode(claim.visit.code)); });
    else if (!claim.maze && !claim.visit.size.isEmpty())
        size = Job::sizeFor(Grid(claim.visit.size).cellCount());
    return size;
}

} // namespace

Session::Session(MazeModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // A slow disk gets the latest state when it is ready, not a queue of old ones.
        if (m_history.isWriting() || m_recogniseJob.isRunning())
            return schedule();
        store();
        if (m_model.game().isClockRunning())
            m_timer.start(clockSavingInterval);
    });
    const MazeDocument *document = &model.document();
    connect(document, &MazeDocument::aboutToBeReplaced, this,
            [this] { leave(Departure::OtherMaze); });
    connect(document, &MazeDocument::beingEdited, this, [this] { leave(Departure::Edit); });
    connect(document, &MazeDocument::changed, this, &Session::arrive);
    connect(document, &MazeDocument::statusChanged, this, [this] {
        if (m_current.maze)
            readDocument();
    });
    connect(&model, &MazeModel::aboutToChallenge, this, [this] { leave(Departure::Rival); });
    connect(&model, &MazeModel::challenged, this, &Session::arrive);
    connect(&model, &MazeModel::changed, this, [this](Changes changes) {
        if (changes & (Change::Lanes | Change::Walk))
            schedule();
    });
}

QList<History::Claim> Session::claimCrashedEdits()
{
    QList<History::Claim> claims;
    for (const Visit &visit : latestFirst(m_history.visits())) {
        if (visit.edits != Visit::Edits::Open || visit.id == currentId())
            continue;
        if (const std::optional<History::Claim> claim = m_history.claim(visit.id))
            claims.append(*claim);
    }
    return claims;
}

bool Session::reopenLatest()
{
    const QList<Visit> visits = latestFirst(m_history.visits());
    return std::any_of(visits.begin(), visits.end(), [this](const Visit &visit) {
        return visit.edits != Visit::Edits::Open && visit.id != currentId() && goTo(visit.id);
    });
}

bool Session::go(Way way)
{
    store();
    QList<Visit> visits = m_history.visits();
    if (way == Way::Back)
        std::reverse(visits.begin(), visits.end());
    const QString from = m_loadJob.isRunning() ? m_loadingId : currentId();
    auto next = std::find_if(visits.cbegin(), visits.cend(),
                             [&](const Visit &visit) { return visit.id == from; });
    if (next != visits.cend())
        ++next;
    else if (way == Way::Back)
        next = visits.cbegin(); // a placeholder comes after all
    return std::any_of(next, visits.cend(), [this](const Visit &visit) { return goTo(visit.id); });
}

bool Session::goTo(const QString &id)
{
    if (id == currentId()) {
        m_loadJob.abandon();
        return true;
    }
    const std::optional<History::Claim> claim = m_history.claim(id);
    if (claim)
        open(*claim);
    return claim.has_value();
}

void Session::open(const History::Claim &claim)
{
    m_model.cancelNewMaze();
    m_loadingId = claim.visit.id;
    m_loadJob.start(
        tr("Resuming"), loadSizeOf(claim),
        [claim](const Progress &progress) {
            try {
                return claim.maze ? *claim.maze : claim.slot->readMaze(progress);
            } catch (const Error &error) {
                throw Error(tr("The saved game or unsaved maze cannot be opened. %1 %2")
                                .arg(error.message(), claim.slot->setAside()));
            }
        },
        [this, claim](const Maze &maze) { adopt(claim, maze); });
}

void Session::adopt(const History::Claim &claim, const Maze &maze)
{
    const Visit &visit = claim.visit;
    const bool isUnsaved = visit.edits != Visit::Edits::Saved;
    // A file that has changed since no longer holds this maze.
    const bool keepsPath = isUnsaved || stampOf(visit.path) == visit.fileStamp;
    m_destination = claim;
    m_model.open({maze,
                  visit.code.isEmpty() ? std::nullopt : std::optional(recipeFromCode(visit.code)),
                  keepsPath ? visit.path : QString(), isUnsaved, visit.fileStamp});
}

void Session::close()
{
    if (m_model.document().isModified())
        leave(Departure::OtherMaze);
    else
        store();
    m_isClosed = true;
    m_timer.stop();
}

void Session::leave(Departure departure)
{
    m_loadJob.abandon();
    m_recogniseJob.abandon();
    const bool areEditsGivenUp =
        std::exchange(m_areEditsGivenUp, false) && departure == Departure::OtherMaze;
    if (!m_current.maze)
        return;
    readGame();
    Visit &visit = m_current.visit;
    const bool isUnsaved = visit.edits != Visit::Edits::Saved;
    // The next entry takes the edits over, or nobody wants them. This one is kept only for its
    // walk.
    const bool isSuperseded = departure == Departure::Rival
                              || (isUnsaved && (departure == Departure::Edit || areEditsGivenUp));
    if (isSuperseded && !visit.hasWalk()) {
        if (areEditsGivenUp)
            m_history.erase(std::exchange(m_current, m_history.claimNew()).slot);
        m_current.maze.reset();
        m_isPlaceholder = false;
        return;
    }
    if (isUnsaved)
        visit.edits = isSuperseded ? Visit::Edits::Saved : Visit::Edits::Parked;
    if (isUnsaved && isSuperseded)
        visit.path.clear();
    // Going back always leads to where the user came from.
    if (!m_destination)
        visit.opened = nextTime();
    visit.shown = areEditsGivenUp ? 0 : nextTime();
    if (!std::exchange(m_isPlaceholder, false))
        m_history.store(m_current);
    m_current = m_history.claimNew();
    if (!m_destination)
        m_history.trim();
}

void Session::arrive()
{
    if (m_model.document().isAmidStroke())
        return;
    const bool isNew = !m_destination;
    if (const std::optional<History::Claim> destination =
            std::exchange(m_destination, std::nullopt)) {
        m_current = *destination;
        m_model.resume(destination->visit.game, destination->visit.rival);
    } else {
        m_current.visit.opened = nextTime();
    }
    m_current.visit.fingerprint.clear();
    m_current.maze = m_model.maze();
    readDocument();
    m_recogniseJob.start(
        tr("Opening"), m_model.document().jobSize(),
        [maze = m_model.maze()](const Progress &progress) {
            const QString fingerprint = fingerprintOf(maze, progress);
            return std::pair(fingerprint, wasRouteShown(fingerprint));
        },
        [this, isNew](const std::pair<QString, bool> &known) {
            m_current.visit.fingerprint = known.first;
            if (known.second || m_history.knowsOfHelp(known.first))
                m_model.game().noteSolutionShown();
            if (isNew && !m_model.game().hasBegun() && !m_model.rival())
                takeOverEarlierVisit();
        });
}

void Session::takeOverEarlierVisit()
{
    const Visit &now = m_current.visit;
    QList<Visit> same = latestFirst(m_history.visits());
    same.removeIf([&](const Visit &visit) {
        const bool isSameMaze =
            visit.fingerprint == now.fingerprint || (!now.code.isEmpty() && visit.code == now.code);
        return !isSameMaze || visit.id == now.id || visit.edits != Visit::Edits::Saved;
    });
    std::stable_partition(same.begin(), same.end(), std::mem_fn(&Visit::hasWalk));
    for (const Visit &visit : std::as_const(same)) {
        const std::optional<History::Claim> earlier = m_history.claim(visit.id);
        if (!earlier)
            continue;
        m_history.erase(std::exchange(m_current.slot, earlier->slot));
        m_current.visit.id = visit.id;
        m_isPlaceholder = false;
        if (earlier->visit.hasWalk()) {
            GameState game = earlier->visit.game;
            game.sawSolution = game.sawSolution || m_model.game().wasHelped();
            m_model.resume(game, earlier->visit.rival);
        }
        return;
    }
}

void Session::readDocument()
{
    const MazeDocument &document = m_model.document();
    Visit &visit = m_current.visit;
    visit.code = document.code();
    visit.size = document.maze().grid().size();
    visit.sideCount = document.maze().grid().sideCount();
    visit.path = document.path();
    visit.fileStamp = document.contents().fileStamp;
    visit.edits = document.isModified() ? Visit::Edits::Open : Visit::Edits::Saved;
    schedule();
}

void Session::readGame()
{
    const Game &game = m_model.game();
    m_current.visit.game = game.state();
    m_current.visit.isFinished = game.player().hasFinished();
    m_current.visit.rival = m_model.rival();
    m_isPlaceholder =
        m_isPlaceholder && !game.hasBegun() && !game.wasHelped() && m_current.visit.path.isEmpty();
}

void Session::schedule()
{
    if (!m_isClosed && (!m_timer.isActive() || m_timer.remainingTime() > savingDelay))
        m_timer.start(savingDelay);
}

void Session::store()
{
    if (!m_current.maze)
        return;
    readGame();
    m_current.visit.shown = nextTime();
    if (!m_isPlaceholder)
        m_history.store(m_current);
}

/// The clock, but never the same twice, so that it orders the history.
qint64 Session::nextTime()
{
    m_lastTime = std::max(m_lastTime + 1, QDateTime::currentMSecsSinceEpoch());
    return m_lastTime;
}
