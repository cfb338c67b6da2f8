#include "window/controllers/LectureController.h"

#include "model/Stops.h"
#include "ui_MainWindow.h"
#include "window/docks/LectureDock.h"

#include <QFileInfo>

LectureController::LectureController(const WindowParts &parts, SaveController &saver)
    : Controller(parts)
    , m_saver(saver)
    , m_own(parts.models.lecture)
    , m_dock(*parts.window.findChild<LectureDock *>())
    , m_keeper(parts, m_own.undoStack(), kind())
{
    addLessons();
    on(ui().nextStop, [this] { goBy(1); });
    on(ui().previousStop, [this] { goBy(-1); });
    on(ui().addStop, [this] { addStop(); });
    on(ui().openLecture, [this] { m_keeper.askToOpen(); });
    on(ui().saveLecture, [this] { m_keeper.save(); });
    on(ui().saveLectureAs, [this] { m_keeper.saveAs(); });
    on(ui().closeLecture, [this] { closeLecture(); });
    ui().menuLessons->insertAction(ui().openLecture, m_dock.toggleViewAction());
    m_dock.hide();

    connect(&m_dock, &LectureDock::chosen, this, [this](int row) { go(Source::Own, row); });
    connect(&m_dock, &LectureDock::moved, this, [this](int row) { standAt(Source::Own, row); });
    connect(&m_dock, &LectureDock::addWanted, this, &LectureController::addStop);
    connect(&m_dock, &LectureDock::retakeWanted, this, &LectureController::retakeStop);
    connect(&m_dock, &LectureDock::saveWanted, ui().saveLecture, &QAction::trigger);
    connect(&m_keeper, &DocumentKeeper::opened, this, [this] {
        // Restored work comes back for editing, and leaves the last maze where it is.
        if (m_keeper.isModified())
            m_dock.show();
        m_keeper.isModified() || m_own.rowCount() == 0 ? standAt(Source::Own, -1)
                                                       : go(Source::Own, 0);
    });
    connect(&m_keeper, &DocumentKeeper::statusChanged, this, &LectureController::refresh);
    connect(&m_own, &LectureModel::changed, this, &LectureController::refresh);
    onChange(Change::OtherMaze | Change::Edit | Change::Lanes | Change::Modes,
             [this] { refresh(); });
    refresh();
}

DocumentKeeper::Kind LectureController::kind()
{
    return {lectureSuffix,
            tr("Mazerace lecture (*.lecture)"),
            tr("The lecture has changes that are not saved. Save them?"),
            tr("The unsaved lecture has been restored."),
            [this] {
                return [lecture = m_own.lecture()](const Progress &progress) {
                    return lectureBytes(lecture, progress);
                };
            },
            [this](const QByteArray &bytes, const Progress &progress) {
                return [this, lecture = readLecture(bytes, progress)] { m_own.open(lecture); };
            }};
}

const Lecture &LectureController::stops() const
{
    return m_source == Source::Lessons ? m_lessons : m_own.lecture();
}

void LectureController::addLessons()
{
    for (int index = 0; index < m_lessons.size(); ++index) {
        QAction *action = ui().menuBuiltIn->addAction(
            QStringLiteral("%1  %2").arg(index + 1).arg(m_lessons[index].title));
        action->setObjectName(QStringLiteral("lesson%1").arg(index + 1));
        on(action, [this, index] { go(Source::Lessons, index); });
    }
}

void LectureController::addStop()
{
    // A lesson that is taken over keeps its words.
    Stop stop = stopOf(model(), models().display);
    if (m_source == Source::Lessons && isOnShow(m_lessons[m_index], model())) {
        stop.title = m_lessons[m_index].title;
        stop.caption = m_lessons[m_index].caption;
    }
    if (model().race().hasProgram())
        tell(tr("A lecture cannot hold your program, so its lane is left out."));
    const int row = m_dock.row() < 0 ? m_own.rowCount() : m_dock.row() + 1;
    model().playback().setPlaying(false);
    m_own.insert(row, stop);
    standAt(Source::Own, row);
    if (model().isOn(MazeModel::Mode::Presentation))
        return;
    m_dock.show();
    // Later, because every action gives the focus back to the maze.
    QMetaObject::invokeMethod(&m_dock, &LectureDock::focusTitle, Qt::QueuedConnection);
}

void LectureController::retakeStop()
{
    const int row = m_dock.row();
    Stop stop = stopOf(model(), models().display);
    stop.title = m_own.lecture().at(row).title;
    stop.caption = m_own.lecture().at(row).caption;
    m_own.replace(row, stop);
    standAt(Source::Own, row);
}

void LectureController::closeLecture()
{
    if (m_source == Source::Lessons)
        return standAt(m_own.rowCount() > 0 ? Source::Own : Source::None, -1);
    m_keeper.whenSafe([this] {
        m_own.open({});
        m_keeper.forgetFile();
        m_dock.hide();
        standAt(Source::None, -1);
    });
}

void LectureController::goBy(int offset)
{
    if (m_index + offset < 0 || m_index + offset >= stops().size())
        return tell(offset > 0 ? tr("This is the last stop.") : tr("This is the first stop."));
    go(m_source, m_index + offset);
}

void LectureController::go(Source source, int index)
{
    const Stop stop = (source == Source::Lessons ? m_lessons : m_own.lecture()).at(index);
    const auto show = [this, source, index, stop] {
        showStop(stop, model(), models().display);
        standAt(source, index);
    };
    // Edits that the lecture holds are not lost by moving on.
    const bool isMazeKept =
        std::any_of(m_own.lecture().begin(), m_own.lecture().end(),
                    [this](const Stop &each) { return hasMazeOf(each, model()); });
    isMazeKept ? show() : m_saver.whenSafe(show);
}

void LectureController::standAt(Source source, int index)
{
    m_source = source;
    m_index = index;
    if (source == Source::Own)
        m_dock.setRow(index);
    refresh();
}

void LectureController::refresh()
{
    m_index = std::min(m_index, int(stops().size()) - 1);
    const bool isOpen = m_source != Source::None && !stops().isEmpty();
    const bool isPresenting = model().isOn(MazeModel::Mode::Presentation);
    using Keys = QList<QKeySequence>;
    ui().nextStop->setShortcuts(Keys{Qt::Key_PageDown}
                                + (isPresenting ? Keys{Qt::Key_Right, Qt::Key_Down} : Keys()));
    ui().previousStop->setShortcuts(Keys{Qt::Key_PageUp}
                                    + (isPresenting ? Keys{Qt::Key_Left, Qt::Key_Up} : Keys()));
    for (QAction *action : {ui().nextStop, ui().previousStop})
        action->setEnabled(isOpen);
    for (QAction *action : {ui().saveLecture, ui().saveLectureAs})
        action->setEnabled(m_own.rowCount() > 0 || m_keeper.isModified());
    ui().closeLecture->setEnabled(m_source != Source::None);
    m_dock.setWindowTitle(
        (m_keeper.path().isEmpty() ? tr("Lecture") : QFileInfo(m_keeper.path()).fileName())
        + (m_keeper.isModified() ? "*" : ""));
    m_dock.toggleViewAction()->setText(tr("&Edit Lecture"));

    if (!isOpen || m_index < 0 || !isOnShow(stops()[m_index], model()))
        return ui().stage->setCaption({}, {});
    const Stop &stop = stops()[m_index];
    ui().stage->setCaption(
        QStringLiteral("%1/%2  %3").arg(m_index + 1).arg(stops().size()).arg(stop.title).trimmed(),
        stop.caption);
}
