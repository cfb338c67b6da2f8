#pragma once

#include "Desk.h"

#include <QtWidgets>

/// The base of tests that each begin with a new window in an empty home folder.
class DeskFixture : public QObject
{
    Q_OBJECT

protected:
    MazeModel &model() { return m_desk->model; }
    QStringList copiedResults()
    {
        m_desk->press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        return QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
    }
    void paste(const QString &text)
    {
        QApplication::clipboard()->setText(text);
        m_desk->press(Qt::Key_V, Qt::ControlModifier);
    }
    void answer(QMessageBox::StandardButton button)
    {
        QTRY_VERIFY(m_desk->open<QMessageBox>());
        m_desk->open<QMessageBox>()->button(button)->click();
        if (m_desk->window.isVisible())
            m_desk->activate();
    }
    void chooseFile(const QString &path)
    {
        QTRY_VERIFY(m_desk->open<QFileDialog>());
        auto *name = m_desk->open<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        m_desk->activate();
    }
    void editAWall()
    {
        m_desk->press(Qt::Key_E, Qt::ControlModifier);
        m_desk->press(Qt::Key_Right, Qt::ShiftModifier);
    }

    std::optional<FreshHome> m_home;
    std::optional<Desk> m_desk;

private slots:
    void initTestCase() { Desk::prepareApplication(); }
    void init()
    {
        m_home.emplace();
        m_desk.emplace();
    }
    void cleanup() { m_desk.reset(); }
};
