#pragma once

#include "support/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

struct Run
{
    int status;
    QByteArray output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    QJsonObject result(int index = 0) const
    {
        return json()["results"].toArray().at(index).toObject();
    }
};

/// Runs the built programs in an empty folder, as on a machine with no display.
struct Shell : FreshHome
{
    void start(QProcess &process, const QString &command, const QString &locale = "C.UTF-8",
               const QString &program = "mazerace-cli") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *variable :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(variable);
        environment.insert("LC_ALL", locale);
        environment.insert(variables);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(filePath(""));
        process.start(MAZERACE_BIN "/" + program, QProcess::splitCommand(command));
    }

    Run run(const QString &command, const QString &locale = "C.UTF-8",
            const QString &program = "mazerace-cli") const
    {
        QProcess process;
        start(process, command, locale, program);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QProcessEnvironment variables;
};
