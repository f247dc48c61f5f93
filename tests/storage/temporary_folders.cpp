#include "storage/temporary_folders.hpp"

#include "storage/play_order.hpp"

#include <nevasca/io/files.hpp>

#include <QDirIterator>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace nevasca::test {

QString TemporaryFolders::autosave(std::initializer_list<io::Match> matches) const {
    storage::GameFile file{folders};
    for (const io::Match& match : matches) {
        file.write(match);
    }
    return file.id();
}

QStringList TemporaryFolders::kept() const {
    io::Problems ignored;
    QStringList ids;
    for (const storage::PlayedGame& game : storage::readPlayOrder(folders, ignored)) {
        if (!storage::isHeld(folders, game.id)) {
            ids << game.id;
        }
    }
    return ids;
}

int TemporaryFolders::commandsKept(const QString& id) const {
    return commandsIn(storage::peekGame(folders, id).match);
}

QString TemporaryFolders::lastUnfinished(io::Problems* problems) const {
    io::Problems ignored;
    const auto game =
        storage::findLastUnfinished(folders, problems != nullptr ? *problems : ignored);
    return game ? game->id : QString{};
}

QByteArray bytesIn(const QString& path) { return io::readFile(path, io::maxGameBytes); }

void put(const QString& path, const QByteArray& bytes) {
    REQUIRE(QDir{}.mkpath(QFileInfo{path}.absolutePath()));
    QFile file{path};
    REQUIRE(file.open(QIODevice::WriteOnly));
    REQUIRE(file.write(bytes) == bytes.size());
}

void backdate(const QString& path, int seconds) {
    QFile file{path};
    REQUIRE(file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly));
    REQUIRE(file.setFileTime(QDateTime::currentDateTimeUtc().addSecs(-seconds),
                             QFileDevice::FileModificationTime));
}

QByteArray sample(int version, const QString& name) {
    return bytesIn(NEVASCA_SOURCE_DIR "/tests/samples/v" + QString::number(version) + u'/' + name);
}

QByteArray fromTheFuture(QByteArray document) {
    REQUIRE(document.contains(R"("version": )"));
    return document.replace(R"("version": )", R"("version": 99)");
}

std::string failureOf(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const io::Error& error) {
        return error.code();
    }
}

OtherWindow::OtherWindow(const TemporaryFolders& place, const QStringList& job) {
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_.start(NEVASCA_OTHER_WINDOW, QStringList{place.root} + job);
    greeting_ = nextLine();
}

void OtherWindow::go() {
    process_.write("\n");
    REQUIRE(process_.waitForBytesWritten());
}

QString OtherWindow::nextLine() {
    while (!process_.canReadLine()) {
        if (!process_.waitForReadyRead()) {
            FAIL("The other window fell silent.");
        }
    }
    return QString::fromUtf8(process_.readLine()).trimmed();
}

void OtherWindow::kill() {
    process_.kill();
    process_.waitForFinished();
}

bool OtherWindow::endsWell() {
    process_.waitForFinished();
    return process_.state() == QProcess::NotRunning &&
           process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0;
}

#ifdef Q_OS_LINUX
namespace {

constexpr uid_t nobody = 65534;

rlim_t limitFileSize(rlim_t bytes) {
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t previous = std::exchange(limit.rlim_cur, bytes);
    ::setrlimit(RLIMIT_FSIZE, &limit);
    return previous;
}

} // namespace

FullDisk::FullDisk(int bytes) : previous_(limitFileSize(bytes)) { std::signal(SIGXFSZ, SIG_IGN); }

FullDisk::~FullDisk() { limitFileSize(previous_); }

ReadOnlyFolder::ReadOnlyFolder(const TemporaryFolders& place, QString folder)
    : folder_(std::move(folder)), wasRoot_(::geteuid() == 0) {
    REQUIRE(QDir{}.mkpath(folder_));
    REQUIRE(QFile::setPermissions(folder_, QFile::ReadOwner | QFile::ExeOwner));
    if (wasRoot_) {
        const auto giveAway = [](const QString& path) {
            REQUIRE(::chown(QFile::encodeName(path).constData(), nobody, nobody) == 0);
        };
        giveAway(place.temporary.path());
        QDirIterator inside{place.temporary.path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories};
        while (inside.hasNext()) {
            giveAway(inside.next());
        }
        REQUIRE(::setresuid(nobody, nobody, 0) == 0);
    }
}

ReadOnlyFolder::~ReadOnlyFolder() {
    if (wasRoot_ && ::setresuid(0, 0, 0) != 0) {
        std::abort();
    }
    QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}
#endif

} // namespace nevasca::test
