#pragma once

#include "window/controllers/Controller.h"

/// Switches between walking and editing, and runs the editing tools and undo.
class EditController : public Controller
{
    Q_OBJECT

public:
    explicit EditController(const WindowParts &parts);

private:
    void addCostBox();
    void setEditing(bool editing);
};
