#include "storage/temporary_folders.hpp"

#include <QDir>

namespace nevasca::test {
namespace {

QStringList idsOf(const storage::KeptGames& kept) {
    QStringList names;
    for (const storage::KeptGame& game : kept.games) {
        names << game.id;
    }
    return names;
}

TEST_CASE_METHOD(TemporaryFolders, "Every game has its own id, listed by its last save") {
    CHECK(kept().games.empty());
    const QString first = keep({gameAfter(1)});
    const QString second = keep({finishedGame(2)});
    const QString third = keep({gameAfter(3)});
    backdate(latest(first), 100);
    backdate(latest(second), 300);
    backdate(latest(third), 200);

    const storage::KeptGames found = kept();
    REQUIRE(idsOf(found) == QStringList{first, third, second});
    CHECK(found.games[0].savedAt == QFileInfo{latest(first)}.lastModified());
    CHECK(idsOf(storage::findKeptGames(folders, 2)) == QStringList{first, third});
}

TEST_CASE_METHOD(TemporaryFolders,
                 "A damaged autosave is set aside and the last good one offered") {
    const QString id = keep({gameAfter(1), gameAfter(2), gameAfter(3)});
    const QByteArray whole = bytesIn(latest(id));
    const std::pair<QByteArray, const char*> accidents[] = {
        {whole.left(whole.size() / 2), ".damaged"},
        {"", ".damaged-2"},
        {QByteArray(whole.size(), '\0'), ".damaged-3"}};
    for (const auto& [bytes, suffix] : accidents) {
        put(latest(id), bytes);
        const storage::KeptGames found = kept();
        REQUIRE(found.games.size() == 1);
        CHECK(found.games[0].fromBackup);
        CHECK(commandsIn(found.games[0].match) == 2);
        REQUIRE(found.problems.size() == 1);
        CHECK(found.problems[0].text().contains(id + ".nevasca" + suffix));
    }
    CHECK(kept().problems.empty());
    CHECK(kept().games.size() == 1);

    storage::forgetGame(folders, id);
    for (const auto& [bytes, suffix] : accidents) {
        CHECK(bytesIn(latest(id) + suffix) == bytes);
    }
}

TEST_CASE_METHOD(TemporaryFolders, "A game with no good file hides no other") {
    const QString sound = keep({gameAfter(1)});
    const QString ruined = keep({gameAfter(1), gameAfter(2)});
    put(latest(ruined), "[]");
    put(backup(ruined), "?");
    const storage::KeptGames found = storage::findKeptGames(folders, 1);
    CHECK(idsOf(found) == QStringList{sound});
    CHECK(found.problems.size() == 2);
}

TEST_CASE_METHOD(TemporaryFolders, "A newer version's autosave is named and left untouched") {
    const QString id = keep({gameAfter(1), gameAfter(2)});
    const QByteArray newer = fromTheFuture(bytesIn(latest(id)));
    put(latest(id), newer);

    const storage::KeptGames found = kept();
    CHECK(found.games.empty());
    REQUIRE(found.problems.size() == 1);
    CHECK(found.problems[0].code == "newer_version");
    CHECK(found.problems[0].text().contains(id));
    CHECK(bytesIn(latest(id)) == newer);
}

TEST_CASE_METHOD(TemporaryFolders, "Forgetting takes one game, and only a real id will do") {
    const QString stays = keep({gameAfter(1)});
    const QString goes = keep({gameAfter(1), gameAfter(2)});
    storage::forgetGame(folders, goes);
    for (const char* name : {"", "*", "../scoreboard"}) {
        CHECK(failureOf([&] { storage::forgetGame(folders, name); }) == "no_such_game");
    }
    CHECK(idsOf(kept()) == QStringList{stays});
    CHECK(failureOf([&] { storage::Autosave{folders, goes}.load(); }) == "no_such_game");
}

TEST_CASE_METHOD(TemporaryFolders, "Only old finished games are pruned") {
    const io::Match finished = finishedGame(1);
    const QString unfinished = keep({gameAfter(5)});
    const storage::Autosave held{folders, keep({finished})};
    const QByteArray bytes = io::writeMatch(finished);
    put(latest("20200101-000000000-0000000a"), fromTheFuture(bytes));
    put(latest("a favourite"), bytes);
    const QStringList spared{unfinished, held.id(), "20200101-000000000-0000000a", "a favourite"};
    for (const QString& id : spared) {
        backdate(latest(id), 9000);
    }
    const auto oldId = [](int age) {
        return QString{"20200101-000000000-%1"}.arg(10'000'000 + age);
    };
    for (int age = 1; age <= storage::maxFinishedGames + 1; ++age) {
        put(latest(oldId(age)), bytes);
        backdate(latest(oldId(age)), age * 60);
    }

    CHECK(QFile::exists(latest(keep({finished}))));
    for (int age = 1; age <= storage::maxFinishedGames + 1; ++age) {
        CHECK(QFile::exists(latest(oldId(age))) == (age < storage::maxFinishedGames));
    }
    for (const QString& id : spared) {
        CHECK(QFile::exists(latest(id)));
    }
}

} // namespace
} // namespace nevasca::test
