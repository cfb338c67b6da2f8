#pragma once

#include <QString>

#include <optional>

/// The bytes that this process can still have, by Linux's figures for the machine and for each
/// control group that the process is in. `root` is the folder that holds proc/ and sys/.
std::optional<qint64> freeMemory(const QString &root = {});
