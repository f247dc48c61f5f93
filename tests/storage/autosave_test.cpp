#include "storage/temporary_folders.hpp"

#include <QDir>
#include <QThread>

namespace nevasca::test {
namespace {

using storage::Autosave;

/// The signals in the order that they came.
struct Heard {
    std::vector<std::string> names;
    QString why;

    explicit Heard(Autosave& autosave) {
        QObject::connect(&autosave, &Autosave::failed, [this](const QString& reason) {
            names.emplace_back("failed");
            why = reason;
        });
        QObject::connect(&autosave, &Autosave::recovered,
                         [this] { names.emplace_back("recovered"); });
    }
};

TEST_CASE_METHOD(TemporaryFolders, "Quitting keeps the last of a burst of saves") {
    io::Match match = gameAfter(0);
    rules::Random random{5};
    {
        Autosave autosave{folders};
        for (int command = 0; command < 40; ++command) {
            playRandomly(match.game, random, 1);
            autosave.save(match);
        }
    }
    const storage::KeptGames found = kept();
    CHECK(found.problems.empty());
    REQUIRE(found.games.size() == 1);
    CHECK(found.games[0].match.game.record() == match.game.record());
    CHECK(found.games[0].match.company == match.company);
    CHECK_FALSE(found.games[0].fromBackup);
}

TEST_CASE_METHOD(TemporaryFolders, "A game that was never saved leaves nothing") {
    {
        const Autosave autosave{folders};
    }
    CHECK(QDir{autosaves()}.isEmpty());
}

TEST_CASE_METHOD(TemporaryFolders,
                 "A resumed game goes on under its id, with the old save as backup") {
    const QString id = keep({gameAfter(3)});
    Autosave autosave{folders, id};
    CHECK(commandsIn(autosave.load()) == 3);
    for (int repeat = 0; repeat < 2; ++repeat) {
        autosave.save(gameAfter(4));
        REQUIRE(autosave.flush());
        CHECK(commandsIn(io::loadMatch(latest(id))) == 4);
        CHECK(commandsIn(io::loadMatch(backup(id))) == 3);
    }
}

TEST_CASE_METHOD(TemporaryFolders, "Saving replaces neither a damaged file nor a newer one") {
    const QString id = keep({gameAfter(1), gameAfter(2)});
    const bool newer = GENERATE(false, true);
    const QByteArray odd = newer ? fromTheFuture(bytesIn(latest(id))) : "{\"format\": ";
    put(latest(id), odd);

    Autosave autosave{folders, id};
    autosave.save(gameAfter(5));
    CHECK(autosave.flush() == !newer);
    CHECK(bytesIn(latest(id) + (newer ? "" : ".damaged")) == odd);
    CHECK(commandsIn(io::loadMatch(backup(id))) == 1);
}

TEST_CASE_METHOD(TemporaryFolders, "A kept game has one holder, however old its lock") {
    std::optional<Autosave> here;
    std::optional<OtherWindow> elsewhere;
    QString id;
    SECTION("in this process") {
        id = keep({gameAfter(0)});
        here.emplace(folders, id);
    }
    SECTION("in another") { id = elsewhere.emplace(*this, QStringList{"autosave"}).greeting(); }
#ifdef Q_OS_UNIX
    backdate(autosaves() + u'/' + id + ".lock", 3600);
#endif
    CHECK(kept().games.empty());
    CHECK(failureOf([&] { const Autosave second{folders, id}; }) == "in_use");
    CHECK(failureOf([&] { storage::forgetGame(folders, id); }) == "in_use");

    here.reset();
    elsewhere.reset();
    CHECK(kept().games.size() == 1);
}

TEST_CASE_METHOD(TemporaryFolders, "The empty lock that a power cut leaves hides no game") {
    const QString lock = autosaves() + u'/' + keep({gameAfter(1)}) + ".lock";
    put(lock, "");
    backdate(lock, 10);
    CHECK(kept().games.size() == 1);
}

TEST_CASE_METHOD(TemporaryFolders, "A kill while saving loses nothing that was written") {
    for (int round = 0; round < 12; ++round) {
        OtherWindow other{*this, {"autosave"}};
        other.go();
        int written = 0;
        for (int save = 0; save <= round % 3; ++save) {
            written = other.nextLine().toInt();
        }
        QThread::usleep(round * 400UL); // only varies where the kill lands
        other.kill();

        const storage::KeptGames found = kept();
        CHECK(found.problems.empty());
        REQUIRE(found.games.size() == 1);
        const storage::KeptGame& game = found.games[0];
        CHECK_FALSE(game.fromBackup);
        CHECK(commandsIn(game.match) >= written);
        CHECK(game.match.game.record() == gameAfter(commandsIn(game.match)).game.record());

        storage::forgetGame(folders, game.id);
        CHECK(QDir{autosaves()}.isEmpty());
    }
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(TemporaryFolders,
                 "Short writes are reported once, and leave the last save whole") {
    Autosave autosave{folders};
    Heard heard{autosave};
    autosave.save(gameAfter(1));
    REQUIRE(autosave.flush());
    const QByteArray before = bytesIn(latest(autosave.id()));

    // The first cuts the backup short, and the second the save itself.
    const int room = GENERATE(0, 1) == 0 ? 100 : static_cast<int>(before.size());
    int flushed = 0;
    {
        const FullDisk full{room};
        for (const int commands : {20, 21}) {
            autosave.save(gameAfter(commands));
            flushed += autosave.flush() ? 1 : 0;
        }
    }
    CHECK(flushed == 0);
    CHECK(heard.names == std::vector<std::string>{"failed"});
    CHECK(heard.why.contains(autosave.id()));
    CHECK(bytesIn(latest(autosave.id())) == before);

    CHECK(autosave.flush());
    CHECK(heard.names == std::vector<std::string>{"failed", "recovered"});
    CHECK(commandsIn(io::loadMatch(latest(autosave.id()))) == 21);
}

TEST_CASE_METHOD(TemporaryFolders,
                 "A new game starts in a read-only folder, and is saved once it can be") {
    std::optional<ReadOnlyFolder> readOnly{std::in_place, *this, folders.data};
    Autosave autosave{folders};
    Heard heard{autosave};
    autosave.save(gameAfter(2));
    CHECK_FALSE(autosave.flush());
    CHECK(heard.why.contains("read-only"));

    readOnly.reset();
    CHECK(autosave.flush());
    CHECK(heard.names == std::vector<std::string>{"failed", "recovered"});
    CHECK(commandsIn(io::loadMatch(latest(autosave.id()))) == 2);
    CHECK(kept().games.empty()); // the lock was taken late, but taken
}

TEST_CASE_METHOD(TemporaryFolders, "Games in a read-only folder can still be continued") {
    const QString id = keep({gameAfter(1), gameAfter(2)});
    put(latest(id), "");
    put(autosaves() + u'/' + id + ".lock", "");
    const ReadOnlyFolder readOnly{*this, autosaves()};

    const storage::KeptGames found = kept();
    REQUIRE(found.games.size() == 1);
    CHECK(found.games[0].fromBackup);
    REQUIRE(found.problems.size() == 1);
    CHECK(found.problems[0].code == "damaged");
    CHECK(failureOf([&] { storage::forgetGame(folders, id); }) == "cannot_write");
    CHECK(commandsIn(Autosave{folders, id}.load()) == 1);
}
#endif

} // namespace
} // namespace nevasca::test
