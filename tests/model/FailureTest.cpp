#include "model/ExperimentModel.h"
#include "support/TestMain.h"
#include "timeline/Playback.h"

#include <QSignalSpy>
#include <QTest>

namespace {

/// A run for which there is never enough memory to take a step.
class StarvedRun final : public Run, Engine
{
public:
    Engine &engine() override { return *this; }
    void refresh(Detail /*detail*/) override {}
    MazePicture picture() const override { return {Maze()}; }
    void advance(Steps /*count*/) override { throw std::bad_alloc(); }
};

} // namespace

class FailureTest : public QObject
{
    Q_OBJECT

private slots:
    void runningOutOfMemoryWhilePlayingStopsWithAMessage()
    {
        Playback playback;
        QSignalSpy failures(playback.findChild<Job *>(), &Job::failed);
        playback.beginLoading({}, true);
        playback.load({{[] { return std::make_unique<StarvedRun>(); }, 10}}, 1);
        QVERIFY(failures.wait());
        QVERIFY(failures.first().first().toString().contains("memory")
                && playback.phase() == Playback::Phase::Empty);
    }

    void anExperimentPassesOnTheFailureOfEachOfItsJobs()
    {
        ExperimentModel model;
        model.start({{}, {&allGenerators()[0]}, solversFromText("bfs"), 1});
        const QSignalSpy failures(&model, &ExperimentModel::failed);
        for (Job *job : model.findChildren<Job *>())
            job->start(
                {}, Job::Size::Quick, [](const Progress &) -> int { throw std::bad_alloc(); },
                [](int) {});
        QCOMPARE(failures.size(), 2);
    }
};

MAZERACE_TEST(FailureTest, QCoreApplication)
#include "FailureTest.moc"
