#include "pictures/limits.hpp"

#include "io/pack/picture_reader.hpp"

#include <QThread>

#include <cstdint>
#include <cstdlib>
#include <ctime>

#ifdef _WIN32
#include <csignal>
#include <qt_windows.h>
#else
#include <sys/resource.h>
#endif

namespace nevasca::pictures {
namespace {

[[maybe_unused]] constexpr std::uint64_t mostMemory = 4'000'000'000;

[[noreturn]] void giveUp() { leave(static_cast<int>(io::PictureFault::TooComplex)); }

double processorSeconds() {
#ifdef _WIN32 // on Windows, std::clock gives wall time, not processor time
    FILETIME start{};
    FILETIME end{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7;
    };
    return seconds(kernel) + seconds(user);
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

} // namespace

void confine() {
#ifdef _WIN32
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = mostMemory;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    std::signal(SIGABRT, [](int) { giveUp(); }); // or it would not look like a crash
#elif !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer) // ASan maps terabytes
    const rlimit memory{mostMemory, mostMemory};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &noCoreFile);
#endif
}

void giveUpAfter(int seconds) {
    QThread::create([seconds] {
        while (processorSeconds() < seconds) {
            QThread::msleep(100);
        }
        giveUp();
    })->start();
}

void leave(int status) {
#ifdef _WIN32 // where even _Exit runs the destructors of DLLs
    TerminateProcess(GetCurrentProcess(), status);
#endif
    std::_Exit(status);
}

} // namespace nevasca::pictures
