#include "io/console.hpp"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace nevasca::io {

#ifdef _WIN32

namespace {

bool leadsSomewhere(std::FILE* stream) {
    return _fileno(stream) >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) !=
               FILE_TYPE_UNKNOWN;
}

} // namespace

Console::Console() {
    const bool hasOutput = leadsSomewhere(stdout);
    const bool hasErrors = leadsSomewhere(stderr);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!hasOutput) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (!hasErrors) {
            std::freopen("CONOUT$", "w", stderr);
        }
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (leadsSomewhere(stream)) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    formerCodePage_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

#else

Console::Console() = default;

#endif

Console::~Console() {
    std::cout.flush();
    std::fflush(stdout);
#ifdef _WIN32
    SetConsoleOutputCP(formerCodePage_);
#endif
}

} // namespace nevasca::io
