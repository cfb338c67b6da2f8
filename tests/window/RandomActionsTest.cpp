#include "Desk.h"
#include "files/MazeFiles.h"
#include "generate/outlines/OutlineCatalogue.h"
#include "programs/UserProgram.h"
#include "support/Checks.h"
#include "support/Oracle.h"
#include "support/Solvers.h"
#include "support/TestMain.h"

#include <QtWidgets>

namespace {

/// Someone who does anything, in any order, and never waits.
class Monkey
{
public:
    explicit Monkey(quint32 seed)
        : m_random(seed)
    {
    }

    Desk &desk() { return *m_desk; }

    void act()
    {
        if (!m_desk || !m_desk->window.isVisible())
            m_desk.emplace(Launch());
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
            return answer(*dialog);
        m_desk->activate();
        switch (m_random.bounded(14)) {
        case 12:
            return m_desk->trigger(oneOf(workspaceActions));
        case 13:
            return m_random.bounded(4) == 0 ? raceAProgram() : clickAnyButton();
        case 0:
            return m_desk->model.generate(anyRecipe(), MazeModel::Build(m_random.bounded(2)));
        case 1:
            return m_random.bounded(3) == 0 ? m_desk->model.open({untidyMaze(m_random.generate())})
                                            : pasteAFile();
        case 2:
            return m_desk->drag(anyPosition(), anyPosition());
        case 3:
            return m_desk->model.playback().seek(
                m_random.bounded(std::min<Steps>(m_desk->model.playback().length(), 1 << 20) + 1));
        case 4:
            return m_desk->model.search({anySolver(), anySolver()});
        case 5:
        case 6:
            return m_desk->press(oneOf(keys),
                                 m_random.bounded(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        case 7:
            return m_desk->trigger(oneOf(favourites));
        case 8:
            return m_random.bounded(6) == 0 ? oneOf(m_desk->models.findChildren<Job *>())->cancel()
                                            : m_desk->press(Qt::Key_End);
        default:
            return triggerAnything();
        }
    }

private:
    static constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left,  Qt::Key_Right,
                                     Qt::Key_Return, Qt::Key_Space, Qt::Key_Comma, Qt::Key_Period,
                                     Qt::Key_2,      Qt::Key_3,     Qt::Key_5};
    static constexpr std::array favourites{"undo", "redo", "editMaze", "race", "zoomIn", "addLane"};

    static constexpr std::array workspaceActions{
        "learnSpace",   "learnSpace",   "playSpace", "printSpace", "addStop",    "nextStop",
        "previousStop", "previousMaze", "nextMaze",  "quiz",       "stepByLine", "stepView"};

    template<typename Choices>
    const typename Choices::value_type &oneOf(const Choices &choices)
    {
        return choices[m_random.bounded(int(choices.size()))];
    }
    QPoint anyPosition()
    {
        return {m_random.bounded(1, m_desk->view().width()),
                m_random.bounded(1, m_desk->view().height())};
    }

    SolverChoice anySolver()
    {
        // A search in rounds would take minutes on the larger mazes.
        const bool isSmall = m_desk->model.maze().freeCells() < 500;
        return SolverChoice::fromText(oneOf(std::array{"dfs:goal=found:mark=found", "dfs:limit=9",
                                                       "astar:weight=3:ties=oldest",
                                                       "astar:heuristic=euclidean", "bfs", "bfs"}))
            .changedTo(oneOf(allSolvers().first(allSolvers().size() - (isSmall ? 0 : 2))));
    }

    void raceAProgram()
    {
        const QString name = oneOf(std::array{"bfs-chatty", "bfs-repeats", "queue-is-stack",
                                              "route-backward", "counts-from-one"});
        m_desk->model.search({anySolver(), SolverChoice::of(std::make_shared<const UserProgram>(
                                               testSolver(name), claimById("bfs")))});
    }

    /// Those of panes, docks and the book's form, which no action stands for.
    void clickAnyButton()
    {
        QList<QAbstractButton *> buttons = m_desk->window.findChildren<QAbstractButton *>();
        buttons.removeIf([](const QAbstractButton *button) {
            return !button->isVisible() || button->objectName() == "outlines"
                   || qobject_cast<QToolBar *>(button->parent());
        });
        if (!buttons.isEmpty())
            oneOf(buttons)->click();
    }

    Recipe anyRecipe()
    {
        // Now and then large enough for the workers.
        const bool isLarge = m_random.bounded(8) == 0;
        if (m_random.bounded(2) == 0) {
            Recipe recipe =
                shapedRecipe(Shape(m_random.bounded(5)), isLarge ? 240 : m_random.bounded(1, 22),
                             m_random.generate());
            recipe.generator = &oneOf(allGenerators().first(isLarge ? 3 : 7));
            recipe.loops = m_random.bounded(2) * 40;
            recipe.terrain = m_random.bounded(2) * 30;
            if (m_random.bounded(3) == 0)
                recipe.outline = oneOf(allOutlines()).outline();
            return recipe;
        }
        return {isLarge ? QSize(420, 380) : QSize(m_random.bounded(1, 40), m_random.bounded(1, 30)),
                &oneOf(allGenerators().first(isLarge ? 3 : 11)), m_random.generate(),
                m_random.bounded(2) * 40, m_random.bounded(2) * 30};
    }

    void pasteAFile()
    {
        const QString path =
            m_home.filePath(QString("in.") + oneOf(std::array{"maze", "txt", "map"}));
        writeMazeFile(path, untidyMaze(m_random.generate()), {});
        auto *data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(path)});
        QApplication::clipboard()->setMimeData(data);
        m_desk->trigger("paste");
    }

    void triggerAnything()
    {
        QList<QAction *> actions = m_desk->actions();
        actions.removeIf([](const QAction *action) {
            return !action->isVisible() || action->objectName() == "menus"
                   || action->objectName() == "aboutQt" || action->text().startsWith("Huge");
        });
        oneOf(actions)->trigger();
    }

    void answer(QDialog &dialog)
    {
        if (auto *files = qobject_cast<QFileDialog *>(&dialog)) {
            // Qt asks about overwriting in an event loop of its own, where nobody would answer.
            files->setOption(QFileDialog::DontConfirmOverwrite);
            auto *name = files->findChild<QLineEdit *>("fileNameEdit");
            name->setText(m_home.filePath(QString("out%1").arg(++m_files)));
            if (files->acceptMode() == QFileDialog::AcceptSave)
                return QTest::keyClick(name, Qt::Key_Return);
        }
        const auto *buttons = dialog.findChild<QDialogButtonBox *>();
        if (!buttons || qobject_cast<QFileDialog *>(&dialog) || dialog.inherits("QPrintDialog"))
            return dialog.reject();
        oneOf(buttons->buttons())->click();
    }

    QRandomGenerator m_random;
    FreshHome m_home;
    std::optional<Desk> m_desk;
    int m_files = 0;
};

} // namespace

class RandomActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void countersAlwaysAgreeWithTheMazeShown()
    {
        Desk::prepareApplication();
        const quint32 seed = qEnvironmentVariableIntValue("MAZERACE_SEED");
        Monkey monkey(seed);
        int compared = 0;
        for (int action = 0; action < 2500; ++action) {
            monkey.act();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const MazeModel &model = monkey.desk().model;
            VERIFY_FOR(action, model.maze().grid().cellCount() > 2000 || isSound(model.maze()));
            VERIFY_FOR(action, !model.maze().isSolid(model.game().player().cell()));
            for (int pane = 0; pane < Race::mostLanes && model.race().isOfSolvers(); ++pane) {
                if (!model.race().lane(pane).search())
                    continue;
                const MazePicture picture = monkey.desk().models.display.picture(pane);
                const SearchResult &shown = model.race().lane(pane).result;
                const auto count = [&](Mark mark) {
                    return std::count(picture.marks.begin(), picture.marks.end(), mark);
                };
                VERIFY_FOR(action, picture.maze == model.maze());
                QCOMPARE(shown.counters.frontier, count(Mark::Frontier));
                // A search in rounds marks cells as waiting that it has visited before.
                const SearchRun &run = *model.race().lane(pane).search();
                qint64 waitingAgain = 0;
                for (const FrontierEntry &entry :
                     run.frontier(run.solver().bound() ? picture.marks.size() : 1))
                    waitingAgain += int(run.recording().figures(entry.found.cell()).has_value());
                QCOMPARE(shown.counters.visited, std::ssize(picture.marks) - count(Mark::None)
                                                     - count(Mark::Frontier) + waitingAgain);
                QCOMPARE(shown.moves.value_or(-1), picture.route ? picture.route->length() : -1);
                VERIFY_FOR(action, shown.state != SearchResult::State::Finished
                                       || solves(*picture.route, model.maze()));
                ++compared;
            }
        }
        QVERIFY(compared > 300);
    }
};

MAZERACE_TEST(RandomActionsTest, QApplication)
#include "RandomActionsTest.moc"
