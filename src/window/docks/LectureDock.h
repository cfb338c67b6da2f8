#pragma once

#include "tables/LectureModel.h"

#include <QDockWidget>

namespace Ui {
class LectureDock;
}

/// Lists the stops of the user's lecture, and edits their order and words.
class LectureDock : public QDockWidget
{
    Q_OBJECT

public:
    explicit LectureDock(LectureModel &model, QWidget *parent = nullptr);
    ~LectureDock() override;

    /// -1 if there is none.
    int row() const { return m_row; }
    void setRow(int row);
    void focusTitle();

signals:
    /// The user has picked a stop, to see it.
    void chosen(int row);
    /// The stop that is being edited has another row now.
    void moved(int row);
    void addWanted();
    void retakeWanted();
    void saveWanted();

private:
    void moveBy(int rows);
    void refresh();

    std::unique_ptr<Ui::LectureDock> m_ui;
    LectureModel &m_model;
    int m_row = -1;
    bool m_isRefreshing = false;
};
