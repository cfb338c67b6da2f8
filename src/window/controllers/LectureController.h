#pragma once

#include "window/controllers/DocumentKeeper.h"
#include "window/controllers/SaveController.h"

class LectureDock;

/// Prepares and gives the user's lecture, and gives the built-in lessons.
class LectureController : public Controller
{
    Q_OBJECT

public:
    LectureController(const WindowParts &parts, SaveController &saver);

    DocumentKeeper &keeper() { return m_keeper; }

private:
    enum class Source { None, Lessons, Own };

    DocumentKeeper::Kind kind();
    const Lecture &stops() const;
    void addLessons();
    void addStop();
    void retakeStop();
    void closeLecture();
    void goBy(int offset);
    void go(Source source, int index);
    /// Takes that stop for the one on show, and changes nothing on the stage.
    void standAt(Source source, int index);
    void refresh();

    SaveController &m_saver;
    LectureModel &m_own;
    LectureDock &m_dock;
    const Lecture m_lessons = builtInLessons();
    DocumentKeeper m_keeper;
    Source m_source = Source::None;
    int m_index = -1;
};
