#include "arguments/Languages.h"

#include "core/Text.h"

#include <QLibraryInfo>
#include <QTranslator>

QList<Language> allLanguages()
{
    return {{{}, Text::tr("The System's Language")},
            {QStringLiteral("en"), QStringLiteral("English")},
            {QStringLiteral("de"), QStringLiteral("Deutsch")},
            {QStringLiteral("es"), QStringLiteral("Español")}};
}

void useLanguage(const QString &code)
{
    if (!code.isEmpty() && QLocale(code).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(code));

    // English has a file too, for its plurals, and stands in for any language that we lack.
    auto *ours = new QTranslator(QCoreApplication::instance());
    const QStringList wishes = (code.isEmpty() ? QLocale().uiLanguages() : QStringList{code})
                               + QStringList{QStringLiteral("en")};
    const auto found = std::find_if(wishes.begin(), wishes.end(), [&](const QString &wish) {
        return ours->load(QLatin1String(":/translations/mazerace_") + wish.left(2));
    });
    QCoreApplication::installTranslator(ours);

    auto *qt = new QTranslator(QCoreApplication::instance());
    if (found != wishes.end()
        && qt->load(QLatin1String("qtbase_") + found->left(2),
                    QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}
