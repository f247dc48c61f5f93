#include "storage/temporary_folders.hpp"
#include "support/waiting.hpp"

namespace nevasca::test {
namespace {

struct Autosaving : TemporaryFolders {
    std::shared_ptr<storage::GameFile> file = std::make_shared<storage::GameFile>(folders);
    QString id = file->id();
    storage::Autosaver autosaver;

    void save(int commands) { autosaver.save(storage::workOf(file, gameAfter(commands))); }
};

TEST_CASE_METHOD(Autosaving, "Work is not called saved until the last of a burst is written") {
    for (int commands = 1; commands <= 40; ++commands) {
        save(commands);
    }
    CHECK_FALSE(autosaver.isSaved(id));
    autosaver.flush();
    CHECK(autosaver.isSaved(id));
    CHECK(commandsKept(id) == 40);
}

TEST_CASE_METHOD(Autosaving, "Quitting writes what is still waiting") {
    {
        storage::Autosaver quitting;
        quitting.save(storage::workOf(file, gameAfter(1)));
        quitting.save(storage::workOf(file, gameAfter(2)));
    }
    CHECK(commandsKept(id) == 2);
}

TEST_CASE_METHOD(Autosaving, "A failed write holds up no other, and is tried again unasked") {
    const QString blocked = root + "/later/notes";
    autosaver.save({.key = "notes",
                    .complaint = {},
                    .fileName = {},
                    .write =
                        [=] {
                            io::replaceFile(blocked, "text");
                            return io::Problems{};
                        },
                    .bytes = {}});
    save(3);
    autosaver.flush();
    CHECK(autosaver.isSaved(id));
    REQUIRE(autosaver.failures().size() == 1);
    CHECK(contains(autosaver.failures()[0].why, "its folder is missing"));

    REQUIRE(QDir{root}.mkdir("later"));
    waitUntil([&] { return autosaver.failures().empty(); });
    CHECK(bytesIn(blocked) == "text");
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Autosaving, "A short write is a failure, and leaves the last save whole") {
    save(1);
    autosaver.flush();
    const QByteArray before = bytesIn(latest(id));
    // The first cuts the backup short, and the second the save itself.
    const int room = GENERATE(0, 1) == 0 ? 100 : static_cast<int>(before.size());
    {
        const FullDisk full{room};
        save(20);
        save(21);
        autosaver.flush();
    }
    REQUIRE(autosaver.failures().size() == 1);
    CHECK(contains(autosaver.failures()[0].why, id));
    CHECK_FALSE(contains(autosaver.failures()[0].why, "Unknown error"));
    CHECK(bytesIn(latest(id)) == before);
    CHECK(commandsIn(io::readMatch(autosaver.failures()[0].work.bytes())) == 21);

    autosaver.flush();
    CHECK(isEmpty(autosaver.failures()));
    CHECK(commandsKept(id) == 21);
}

TEST_CASE_METHOD(Autosaving,
                 "A new game starts in a read-only folder, and is saved once it can be") {
    file.reset();
    std::optional<ReadOnlyFolder> readOnly{std::in_place, *this, autosaves()};
    file = std::make_shared<storage::GameFile>(folders);
    save(2);
    autosaver.flush();
    CHECK(contains(autosaver.failures().at(0).why, "its folder is read-only"));

    readOnly.reset();
    autosaver.flush();
    CHECK(commandsKept(file->id()) == 2);
    CHECK(storage::isHeld(folders, file->id()));
}
#endif

} // namespace
} // namespace nevasca::test
