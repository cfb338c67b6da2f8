#include "arguments/Terminal.h"

#include <QByteArray>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#endif

void prepareTerminal()
{
#ifdef Q_OS_WIN
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (FILE *stream : {stdout, stderr}) {
            if (_fileno(stream) < 0) // not redirected
                std::freopen("CONOUT$", "w", stream);
        }
    }
    SetConsoleOutputCP(CP_UTF8);
    for (FILE *stream : {stdin, stdout}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
#endif
}

// The offscreen plug-in has no fonts on Windows and is not deployed on macOS, and neither system
// lacks a display.
void needNoDisplay()
{
#if defined(Q_OS_MACOS)
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
#elif !defined(Q_OS_WIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
#endif
}
