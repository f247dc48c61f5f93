#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scratch.hpp"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace nevasca;
using namespace nevasca::test;

TEST_CASE("a path that is not an ordinary file is refused for reading and writing") {
    const Scratch scratch;
    QStringList paths{"", scratch.path(), scratch.path("absent/a.nevasca"),
                      scratch.path("a") + QChar{0} + "b"};
#ifdef Q_OS_UNIX
    paths << scratch.path("fifo"); // opening it would block for ever
    REQUIRE(::mkfifo(QFile::encodeName(paths.last()).constData(), S_IRUSR | S_IWUSR) == 0);
#endif
    for (const QString& path : paths) {
        INFO(path.toStdString());
        CHECK(errorFrom([&] { io::loadMatch(path); }).code() == "cannot_read");
        CHECK(errorFrom([&] { io::replaceFile(path, "text"); }).code() == "cannot_write");
    }
}

#ifdef Q_OS_UNIX

namespace {

/// A file that holds the start of a game, and the end of that game to save over it.
struct Overwrite {
    Overwrite() {
        rules::Random random{1};
        playRandomly(match.game, random);
        after = io::writeMatch(match);
    }

    Scratch scratch;
    io::Match match = matchOf(seeded(4, 1));
    QByteArray before = io::writeMatch(match);
    QByteArray after;
    QString path = scratch.write("a.nevasca", before);
};

/// Runs `action` in a new process, which exits with the status that it returns.
template <class Action>
pid_t startChild(const Action& action) {
    const pid_t child = ::fork();
    if (child == 0) {
        try {
            ::_exit(action());
        } catch (...) {
            ::_exit(EXIT_FAILURE);
        }
    }
    REQUIRE(child > 0);
    return child;
}

int statusOf(pid_t child) {
    int status = 0;
    REQUIRE(::waitpid(child, &status, 0) == child);
    return status;
}

/// The status of a child that saves where files cannot grow beyond `room` bytes, as on a full
/// disk. It exits with success if the save was refused.
int saveWithRoom(const Overwrite& save, qsizetype room, void (*whenFull)(int)) {
    return statusOf(startChild([&] {
        std::signal(SIGXFSZ, whenFull);
        const rlimit limit{static_cast<rlim_t>(room), static_cast<rlim_t>(room)};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        const io::Error error = errorFrom([&] { io::saveMatch(save.match, save.path); });
        return error.code() == "cannot_write" ? EXIT_SUCCESS : EXIT_FAILURE;
    }));
}

bool wasKilled(int status) { return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL; }

} // namespace

TEST_CASE("a short write is reported and leaves the previous file whole") {
    Overwrite save;
    // Qt buffers a small file, and then meets the full disk only when it flushes.
    if (GENERATE(true, false)) {
        save.match = matchOf(seeded(2, 2));
    }
    const qsizetype size = io::writeMatch(save.match).size();
    for (const qsizetype room : {qsizetype{0}, qsizetype{1}, size / 2, size - 1}) {
        INFO(room << " of " << size << " bytes");
        CHECK(saveWithRoom(save, room, SIG_IGN) == 0);
        CHECK(bytesOf(save.path) == save.before);
        CHECK(QDir{save.scratch.path()}.entryList(QDir::Files | QDir::Hidden).size() == 1);
    }
}

TEST_CASE("a kill partway through the bytes leaves the previous file whole") {
    const Overwrite save;
    for (qsizetype room = save.after.size() - 1; room >= 0; room -= 3000) {
        INFO(room << " bytes");
        CHECK(wasKilled(saveWithRoom(save, room, [](int) { std::raise(SIGKILL); })));
        CHECK(bytesOf(save.path) == save.before);
    }
    io::saveMatch(save.match, save.path);
    CHECK(bytesOf(save.path) == save.after);
}

TEST_CASE("a kill at any moment of saving leaves the old game or the new one") {
    const Overwrite save;
    for (int kill = 0; kill < 40; ++kill) {
        const pid_t child = startChild([&] {
            for (int round = 0; round < 100'000; ++round) {
                io::replaceFile(save.path, round % 2 == 0 ? save.after : save.before);
            }
            return EXIT_FAILURE;
        });
        ::usleep(static_cast<useconds_t>(kill) * 370);
        ::kill(child, SIGKILL);
        REQUIRE(wasKilled(statusOf(child)));
        const QByteArray found = bytesOf(save.path);
        REQUIRE((found == save.before || found == save.after));
    }
}

#endif
