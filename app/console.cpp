#include "app/console.h"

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

// The arguments of main are in the system's code page, which lacks most letters.
Console::Console(int count, char** /*arguments*/) {
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 1; i < count; ++i) {
        arguments_ << QString::fromWCharArray(wide[i]);
    }
    LocalFree(wide);
    for (FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    const HANDLE error = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    GetConsoleMode(error, &mode);
    restore_ = [error, mode, codePage = GetConsoleOutputCP()] {
        SetConsoleMode(error, mode);
        SetConsoleOutputCP(codePage);
    };
    SetConsoleMode(error, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
}

bool errorGoesToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

Console::Console(int count, char** arguments) {
    for (int i = 1; i < count; ++i) {
        arguments_ << QString::fromLocal8Bit(arguments[i]);
    }
}

bool errorGoesToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

#endif

Console::~Console() {
    if (restore_) {
        restore_();
    }
}

void reportFailure(const char* cause) {
    std::cerr << "kernelscope: " << cause << '\n';
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, QString(cause).toStdWString().c_str(), L"Kernelscope", MB_ICONERROR);
    }
#endif
}

} // namespace kernelscope
