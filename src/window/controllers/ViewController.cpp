#include "window/controllers/ViewController.h"

#include "arguments/Languages.h"
#include "ui_MainWindow.h"
#include "window/dialogs/Messages.h"
#include "window/docks/CounterDock.h"
#include "window/docks/LectureDock.h"
#include "window/widgets/Sizing.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QSettings>
#include <QTableView>

ViewController::ViewController(const WindowParts &parts)
    : Controller(parts)
{
    constexpr double zoomStep = 1.5;
    Camera &camera = models().scene.camera();

    ui().zoomIn->setShortcuts({ui().zoomIn->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    on(ui().zoomIn, [&camera] { camera.zoomBy(zoomStep); });
    on(ui().zoomOut, [&camera] { camera.zoomBy(1 / zoomStep); });
    on(ui().fit, [&camera] { camera.fit(); });
    for (const Direction way : allDirections) {
        constexpr double panStep = 120;
        on(ui().menuPan->actions().at(indexOf(way)),
           [&camera, way] { camera.panBy(QPointF(stepOf(way)) * -panStep); });
    }
    addOverlays();
    onMode(ui().heatMap, MazeModel::Mode::Heat);
    onToggled(ui().motion, "view/motion",
              [this](bool moves) { models().scene.glide().setAnimated(moves); });
    onChosen(ui().menuTheme->actions(), "view/theme", [this](int) { applyTheme(); });
    connect(&m_desktop, &DesktopStyle::changed, this, &ViewController::applyTheme);
    onMode(ui().presentation, MazeModel::Mode::Presentation,
           [this](bool presenting) { setPresenting(presenting); });
    onChange(Change::Modes, [this] {
        if (m_isPlaying != (model().workspace() == MazeModel::Workspace::Play))
            applyTheme();
    });
    addMenuButton();
    addLanguages();
    window().installEventFilter(this);
}

bool ViewController::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::ThemeChange)
        QMetaObject::invokeMethod(this, &ViewController::applyTheme, Qt::QueuedConnection);
    return false;
}

/// For a presentation, which has no menu bar.
void ViewController::addMenuButton()
{
    ui().timelineToolBar->addAction(ui().menus);
    ui().menus->setVisible(false);
    on(ui().menus, [this] {
        auto *menu = new QMenu(&window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(ui().menuBar->actions());
        menu->popup(ui().timelineToolBar->widgetForAction(ui().menus)
                        ->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    });
}

void ViewController::addOverlays()
{
    MazeDisplay &display = models().display;
    const auto set = [&display](auto member, auto value) {
        Overlays overlays = display.overlays();
        overlays.*member = value;
        display.setOverlays(overlays);
    };
    onChosen(ui().menuLabels->actions(), "view/labels",
             [set](int label) { set(&Overlays::label, Overlays::Label(label)); });
    onToggled(ui().arrows, "view/arrows", [set](bool on) { set(&Overlays::arrows, on); });
    on(ui().overestimates,
       [this, set] { set(&Overlays::overestimates, ui().overestimates->isChecked()); });
    on(ui().stepView, [this, set] { set(&Overlays::steps, ui().stepView->isChecked()); });
    onMode(ui().quiz, MazeModel::Mode::Quiz);
    // A lecture's stop sets them too.
    connect(&display, &MazeDisplay::changed, this, [this, &display] {
        const Overlays &overlays = display.overlays();
        ui().menuLabels->actions().at(int(overlays.label))->setChecked(true);
        ui().arrows->setChecked(overlays.arrows);
        ui().overestimates->setChecked(overlays.overestimates);
        ui().stepView->setChecked(overlays.showsStepsOn(model().maze().grid()));
        ui().quiz->setEnabled(model().race().isOfSolvers());
    });
}

void ViewController::addLanguages()
{
    auto *group = new QActionGroup(this);
    for (const Language &language : allLanguages()) {
        QAction *action = group->addAction(ui().menuLanguage->addAction(language.name));
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageSetting).toString() == language.code);
        on(action, [this, code = language.code] {
            QSettings().setValue(languageSetting, code);
            showMessage(&window(), QMessageBox::Information,
                        tr("The language changes when Mazerace is next started."));
        });
    }
}

void ViewController::applyTheme()
{
    // Qt 6.4 cannot be asked for the system's scheme, but an empty palette brings the system's
    // back.
    QApplication::setPalette({});
    const bool isSystemDark = m_desktop.prefersDark()
                              || QApplication::palette().window().color().lightness()
                                     < QApplication::palette().windowText().color().lightness();
    const Theme plain =
        ui().darkTheme->isChecked() || (ui().systemTheme->isChecked() && isSystemDark)
            ? Theme::dark()
            : Theme::light();
    const Theme theme = model().isOn(MazeModel::Mode::Presentation) ? plain.strong() : plain;
    QApplication::setPalette(theme.palette());
    m_isPlaying = model().workspace() == MazeModel::Workspace::Play;
    models().scene.setTheme(m_isPlaying ? theme.forPlay() : theme);
}

void ViewController::setPresenting(bool presenting)
{
    if (presenting) {
        m_stateBeforePresenting = window().windowState();
        m_layoutBeforePresenting = window().saveState();

        window().findChild<LectureDock *>()->hide();
        tell({});
    }
    // In proportion to the screen, so that the back row can read it whatever the resolution.
    const double factor = std::clamp(
        window().screen()->geometry().height() / 38.0 / window().fontMetrics().height(), 1.15, 3.0);
    ui().stage->setFont(presenting ? enlarged(window().font(), factor) : QFont());
    ui().timelineToolBar->setFont(presenting ? enlarged(window().font(), std::sqrt(factor))
                                             : QFont());
    for (QDockWidget *dock : window().findChildren<QDockWidget *>()) {
        dock->setFont(ui().timelineToolBar->font());
        for (QTableView *table : dock->findChildren<QTableView *>()) {
            table->setFont(dock->font());
            fitRowsToFont(*table);
        }
    }

    for (CounterDock *dock : window().findChildren<CounterDock *>()) {

        dock->setFont(ui().stage->font());
        dock->setLarge(presenting);
    }
    ui().menuBar->setVisible(!presenting);
    ui().menus->setVisible(presenting);
    ui().statusBar->setFont(ui().timelineToolBar->font());
    window().setWindowState(presenting ? Qt::WindowFullScreen : m_stateBeforePresenting);
    if (!presenting)
        window().restoreState(m_layoutBeforePresenting);

    applyTheme();
}
