#pragma once

#include "core/Text.h"

#include <QString>

#include <exception>
#include <new>
#include <optional>

/// A request that cannot be met, with a translated sentence that names the cause.
class Error : public std::exception
{
public:
    explicit Error(QString message)
        : m_message(std::move(message))
    {
    }
    const QString &message() const { return m_message; }

private:
    QString m_message;
};

/// Does the work, and returns the sentence to show if it fails.
template<typename Work>
std::optional<QString> failureOf(Work &&work)
{
    try {
        std::forward<Work>(work)();
        return std::nullopt;
    } catch (const Error &error) {
        return error.message();
    } catch (const std::bad_alloc &) {
        return Text::tr("There is not enough memory for a maze of this size.");
    }
}
