// The real window: frame times, stalls of the event loop, stepping back, cancelling and launch.

#include "arguments/CommandLine.h"
#include "arguments/Languages.h"
#include "core/Shapes.h"
#include "window/MainWindow.h"
#include "window/Style.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QProcess>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <sys/resource.h>

namespace {

/// Times each frame, from the start of painting until it is handed to the display, and the longest
/// that a timer of one millisecond had to wait.
class TimedApplication : public QApplication
{
public:
    TimedApplication(int &argc, char **argv)
        : QApplication(argc, argv)
    {
        m_pulse.setTimerType(Qt::PreciseTimer);
        connect(&m_pulse, &QTimer::timeout, this,
                [this] { longestStall = std::max(longestStall, m_sincePulse.restart()); });
        m_pulse.start(1);
        reset();
    }

    void reset()
    {
        frames.clear();
        longestStall = 0;
        m_sincePulse.start();
    }

    bool notify(QObject *receiver, QEvent *event) override
    {
        const bool isFrame =
            event->type() == QEvent::UpdateRequest && qobject_cast<MainWindow *>(receiver);
        QElapsedTimer clock;
        clock.start();
        const bool handled = QApplication::notify(receiver, event);
        if (!isFrame)
            return handled;
        // Each pane is painted by a request of its own. Those that follow at once are one frame.
        if (frames.empty() || m_sincePaint.nsecsElapsed() - clock.nsecsElapsed() > 400'000)
            frames.push_back(0);
        frames.back() += double(clock.nsecsElapsed()) / 1e6;
        m_sincePaint.start();
        return handled;
    }

    std::vector<double> frames;
    qint64 longestStall = 0;

private:
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    QElapsedTimer m_sincePaint;
};

class WindowBench
{
public:
    explicit WindowBench(TimedApplication &application)
        : m_application(application)
    {
        m_window.setGeometry(0, 0, 1920, 1080);
        m_window.show();
        m_window.launch({});
        waitUntil([this] { return m_window.windowHandle()->isExposed(); });
    }

    void race(const Recipe &recipe, bool framesOnly)
    {
        std::printf("\n%dx%d %s, pixel ratio %g\n", recipe.size.width(), recipe.size.height(),
                    recipe.grid().isSquare() ? recipe.generator->id
                                             : infoOf(recipe.grid().shape()).id,
                    m_window.devicePixelRatio());
        timed(
            "generate", [&] { m_model.generate(recipe); },
            [&] { return m_model.document().recipe() == recipe; });
        timed(
            "start a race of four",
            [&] { m_model.search(solversFromText(QStringLiteral("bfs,dfs,astar,bidirectional"))); },
            [&] { return isSettled(); });
        timed(
            "seek to a third", [&] { m_playback.seek(m_playback.length() / 3); },
            [&] { return isSettled(); });
        m_playback.setPlaying(true);
        framesAtEveryZoom("racing");
        if (framesOnly)
            return;
        timed(
            "seek to the end", [&] { m_playback.seekToEnd(); }, [&] { return isSettled(); });
        framesAtEveryZoom("panning");
        timed(
            "step back", [&] { m_playback.stepBy(-1); }, [&] { return isSettled(); });
        timed(
            "open the export dialog",
            [&] { m_window.findChild<QAction *>(QStringLiteral("exportPicture"))->trigger(); },
            [] { return true; });
        m_window.findChild<QDialog *>()->reject();
        timed(
            "walk",
            [&] { m_model.play([&](Game &game) { game.walk(m_model.maze().exits(0).first()); }); },
            [] { return true; });
        m_model.document().expectEdits(true);
        spin(500);
        timed(
            "edit a wall",
            [&] {
                m_model.document().edit([](MazeEdit &edit) {
                    return edit.setWall(0, Direction::East, true)
                           || edit.setWall(0, Direction::East, false);
                });
                m_model.document().endStroke({});
            },
            [&] { return isSettled(); });
        m_model.document().expectEdits(false);
        m_playback.stepBy(-1);
        spin(50);
        timed(
            "cancel a seek",
            [&] {
                m_model.clear();
                m_model.generate({});
                m_model.search({allSolvers()[0]});
                m_playback.seek(0);
            },
            [&] { return isIdle(); });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("  %-22s %8ld MiB\n", "peak memory so far", usage.ru_maxrss / 1024);
    }

    void inspector()
    {
        std::printf("\nThe inspector on a large frontier\n");
        // A corridor snakes along the even rows, and DFS leaves a stub below each of its cells.
        Maze comb(Grid(2000, 2000));
        for (int y = 0; y < 2000; y += 2) {
            for (int x = 0; x < 2000; ++x) {
                comb.setPassage(comb.grid().cellAt(x, y), Direction::South, true);
                if (x > 0)
                    comb.setPassage(comb.grid().cellAt(x, y), Direction::West, true);
            }
            if (y > 0)
                comb.setPassage(comb.grid().cellAt(y % 4 == 2 ? 1999 : 0, y), Direction::North,
                                true);
        }
        m_model.open({comb});
        m_model.setOrder(*NeighbourOrder::fromLetters("EWSN"));
        m_model.search({solverById(QStringLiteral("dfs"))});
        waitUntil([&] { return isSettled(); });
        m_playback.seek(1'010'000);
        waitUntil([&] { return isSettled(); });
        auto *dock = m_window.findChild<QDockWidget *>(QStringLiteral("InspectorDock"));
        auto *table = dock->findChild<QTableView *>();
        timed(
            "open it", [&] { dock->show(); }, [] { return true; });
        std::printf("  %-22s %8d\n", "rows", table->model()->rowCount());
        timed(
            "scroll to its end", [&] { table->scrollToBottom(); }, [] { return true; });
        table->scrollToTop();
        m_playback.setPlaying(true);
        frames("playing", [] {});
    }

private:
    bool isSettled() const { return !m_playback.isBusy(); }
    bool isIdle() const
    {
        const QList<Job *> jobs = m_models.findChildren<Job *>();
        return std::all_of(jobs.begin(), jobs.end(), std::mem_fn(&Job::isIdle));
    }

    static void spin(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }
    static void waitUntil(const std::function<bool()> &isDone)
    {
        do {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        } while (!isDone());
    }

    void timed(const char *name, const std::function<void()> &begin,
               const std::function<bool()> &isDone)
    {
        spin(30);
        m_application.reset();
        QElapsedTimer clock;
        clock.start();
        begin();
        waitUntil(isDone);
        const qint64 elapsed = clock.elapsed();
        spin(60);
        std::printf("  %-22s %8lld ms, longest stall %lld ms\n", name, elapsed,
                    m_application.longestStall);
    }

    void frames(const QByteArray &name, const std::function<void()> &everyTick)
    {
        constexpr int milliseconds = 1000;
        QTimer ticks;
        ticks.setTimerType(Qt::PreciseTimer);
        QObject::connect(&ticks, &QTimer::timeout, &ticks, everyTick);
        ticks.start(16);
        m_application.reset();
        spin(milliseconds);
        std::vector<double> times = m_application.frames;
        std::sort(times.begin(), times.end());
        if (!times.empty()) {
            std::printf("  %-22s %8.1f ms median, %.1f at the 95th percentile, %zu frames a "
                        "second, longest stall %lld ms\n",
                        name.constData(), times[times.size() / 2], times[times.size() * 95 / 100],
                        times.size(), m_application.longestStall);
        }
    }

    void framesAtEveryZoom(const QByteArray &activity)
    {
        Camera &camera = m_models.scene.camera();
        camera.fit();
        const double fitted = camera.projection().cell;
        for (const double cell : {fitted, 0.6, 2.2, 6.2, 25.0}) {
            if (cell < fitted)
                continue;
            camera.fit();
            camera.zoomBy(cell / fitted);
            double shift = 3;
            frames(activity + ", " + QByteArray::number(camera.projection().cell, 'g', 2) + " px",
                   [&] {
                       if (!m_playback.isPlaying()) {
                           camera.panBy({shift = -shift, 0});
                           emit m_models.display.changed();
                       }
                   });
        }
        camera.fit();
    }

    TimedApplication &m_application;
    WindowModels m_models;
    MazeModel &m_model = m_models.model;
    Playback &m_playback = m_model.playback();
    MainWindow m_window{m_models};
};

/// The median time from starting this program until it has drawn a maze and says so.
qint64 launchTime()
{
    std::array<qint64, 5> times{};
    for (qint64 &time : times) {
        QProcess child;
        QElapsedTimer clock;
        clock.start();
        child.start(QApplication::applicationFilePath(), {QStringLiteral("launch")});
        child.waitForReadyRead();
        time = clock.elapsed();
        child.waitForFinished();
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    QApplication::setStyle(new Style);
    TimedApplication application(argc, argv);
    introduceApplication();
    useLanguage({});
    const QString part = QApplication::arguments().value(1);
    WindowBench bench(application);
    if (part == u"launch") {
        QApplication::processEvents();
        std::puts("drawn");
        return std::fflush(stdout);
    }

    std::printf("\n== The window, 1920x1080 ==\n");
    if (part.isEmpty())
        std::printf("  %-22s %8lld ms\n", "launch", launchTime());
    if (part == u"shapes") {
        for (const QSize frame : {QSize(35, 25), QSize(200, 200), QSize(1000, 1000)}) {
            for (int shape = 1; shape <= int(Shape::Weave); ++shape) {
                Recipe recipe{sizeToFill(frame, Shape(shape)),
                              &generatorById(QStringLiteral("backtracker")), randomSeed()};
                recipe.setShape(Shape(shape), 70);
                bench.race(recipe, true);
            }
        }
        return 0;
    }
    for (const QSize size : {QSize(35, 25), QSize(1000, 1000), QSize(10000, 10000)}) {
        for (const char *generator : {"kruskal", "backtracker"})
            bench.race({size, &generatorById(QLatin1String(generator)), randomSeed()},
                       !part.isEmpty());
    }
    if (part.isEmpty())
        bench.inspector();
}
