#include "app/console.h"

#include <cstdlib>
#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#else
#include <unistd.h>
#endif

namespace kernelscope {

#ifdef Q_OS_WIN

namespace {

DWORD usualMode = 0;
UINT usualCodePage = 0;

// The shell goes on using the console. Returning false lets Ctrl+C end the program as usual.
BOOL WINAPI restoreConsole(DWORD /*event*/) {
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), usualMode);
    SetConsoleOutputCP(usualCodePage);
    return FALSE;
}

} // namespace

void prepareConsole() {
    for (FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &usualMode);
    usualCodePage = GetConsoleOutputCP();
    SetConsoleCtrlHandler(restoreConsole, TRUE);
    std::atexit([] { restoreConsole(0); });
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), usualMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
}

// The arguments of main are in the system's code page, which lacks most letters.
QStringList argumentsOf(int count, char** /*given*/) {
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int i = 1; i < count; ++i) {
        arguments << QString::fromWCharArray(wide[i]);
    }
    LocalFree(wide);
    return arguments;
}

bool errorGoesToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

void prepareConsole() {}

QStringList argumentsOf(int count, char** given) {
    QStringList arguments;
    for (int i = 1; i < count; ++i) {
        arguments << QString::fromLocal8Bit(given[i]);
    }
    return arguments;
}

bool errorGoesToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

#endif

void reportFailure(const char* cause) {
    std::cerr << "kernelscope: " << cause << '\n';
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, QString(cause).toStdWString().c_str(), L"Kernelscope", MB_ICONERROR);
    }
#endif
}

} // namespace kernelscope
