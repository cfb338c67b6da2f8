#pragma once

#include "search/Program.h"

#include <QJsonObject>

inline QJsonObject jsonOfFault(const Fault &fault)
{
    return {{"kind", fault.kind}, {"step", fault.step}, {"message", fault.text()}};
}
