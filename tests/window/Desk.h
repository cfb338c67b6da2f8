#pragma once

#include "arguments/CommandLine.h"
#include "arguments/Languages.h"
#include "support/Files.h"
#include "view/MazeView.h"
#include "window/MainWindow.h"
#include "window/Style.h"
#include "window/widgets/Stage.h"

#include <QAction>
#include <QApplication>
#include <QScreen>
#include <QTest>

/// The real window in a fresh home folder, with input that takes the way real input does.
struct Desk
{
    explicit Desk(const Launch &launch = {MazeSource{}})
    {
        window.resize(1280, 720);
        window.show();
        window.launch(launch);
        activate();
    }

    static void prepareApplication()
    {
        QApplication::setStyle(new Style);
        introduceApplication();
        QLocale::setDefault(QLocale::English);
        useLanguage("en");
    }

    /// What a window manager does when a dialog has closed.
    void activate()
    {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not become active.");
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
    void walk(std::string_view letters)
    {
        for (const char letter : letters)
            press(Qt::Key(MovementKeys::arrows[indexOf(*directionFromLetter(letter))]));
    }
    void trigger(const QString &action) const { window.findChild<QAction *>(action)->trigger(); }
    MazeView &view(int pane = 0) const { return window.findChild<Stage *>()->view(pane); }
    void drag(QPoint from, QPoint to) const
    {
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view().viewport(), to);
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, to);
    }

    /// What is on the screen where a widget is. Unlike grab(), this paints nothing anew, and so
    /// shows a repaint that was forgotten.
    QImage onScreen(const QWidget &widget) const
    {
        // A scene asks for its repaint in one turn of the event loop, and gets it in the next.
        for (int turn = 0; turn < 3; ++turn)
            QApplication::processEvents();
        const QRect area(widget.mapTo(&window, QPoint()), widget.size());
        return window.screen()->grabWindow(window.winId()).toImage().copy(area);
    }
    QList<QAction *> actions() const { return window.findChildren<QAction *>(); }

    /// The dialog of that type that is open, or null.
    template<typename Dialog>
    static Dialog *open()
    {
        for (QWidget *widget : QApplication::allWidgets()) {
            if (auto *dialog = qobject_cast<Dialog *>(widget); dialog && dialog->isVisible())
                return dialog;
        }
        return nullptr;
    }

    WindowModels models;
    MazeModel &model = models.model;
    MainWindow window{models};
};
