#pragma once

#include <QList>
#include <QString>

struct Language
{
    QString code; ///< empty for the system's
    QString name; ///< in that language
};

inline constexpr const char *languageSetting = "view/language";

QList<Language> allLanguages();

/// Installs our translation and Qt's own, and the number formats that go with a chosen language.
void useLanguage(const QString &code);
