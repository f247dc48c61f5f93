#include "home/household.hpp"

#include <QDir>

namespace nevasca::test {
namespace {

QStringList slotsOf(const home::KeptGames& kept) {
    QStringList names;
    for (const home::KeptGame& game : kept.games) {
        names << game.slot;
    }
    return names;
}

TEST_CASE_METHOD(Household, "Every game has its own slot, listed by its last save") {
    CHECK(kept().games.empty());
    const QString first = keep({gameAfter(1)});
    const QString second = keep({finishedGame(2)});
    const QString third = keep({gameAfter(3)});
    backdate(latest(first), 100);
    backdate(latest(second), 300);
    backdate(latest(third), 200);

    const home::KeptGames found = kept();
    REQUIRE(slotsOf(found) == QStringList{first, third, second});
    CHECK(found.games[0].savedAt == QFileInfo{latest(first)}.lastModified());
    CHECK(slotsOf(home::findKeptGames(folders, 2)) == QStringList{first, third});
}

TEST_CASE_METHOD(Household, "A damaged autosave is set aside and the last good one offered") {
    const QString slot = keep({gameAfter(1), gameAfter(2), gameAfter(3)});
    const QByteArray whole = bytesIn(latest(slot));
    const std::pair<QByteArray, const char*> accidents[] = {
        {whole.left(whole.size() / 2), ".damaged"},
        {"", ".damaged-2"},
        {QByteArray(whole.size(), '\0'), ".damaged-3"}};
    for (const auto& [bytes, suffix] : accidents) {
        put(latest(slot), bytes);
        const home::KeptGames found = kept();
        REQUIRE(found.games.size() == 1);
        CHECK(found.games[0].fromBackup);
        CHECK(commandsIn(found.games[0].match) == 2);
        REQUIRE(found.problems.size() == 1);
        CHECK(found.problems[0].text().contains(slot + ".nevasca" + suffix));
    }
    CHECK(kept().problems.empty());
    CHECK(kept().games.size() == 1);

    home::forgetGame(folders, slot);
    for (const auto& [bytes, suffix] : accidents) {
        CHECK(bytesIn(latest(slot) + suffix) == bytes);
    }
}

TEST_CASE_METHOD(Household, "A game with no good file hides no other") {
    const QString sound = keep({gameAfter(1)});
    const QString ruined = keep({gameAfter(1), gameAfter(2)});
    put(latest(ruined), "[]");
    put(backup(ruined), "?");
    const home::KeptGames found = home::findKeptGames(folders, 1);
    CHECK(slotsOf(found) == QStringList{sound});
    CHECK(found.problems.size() == 2);
}

TEST_CASE_METHOD(Household, "A newer version's autosave is named and left untouched") {
    const QString slot = keep({gameAfter(1), gameAfter(2)});
    const QByteArray newer = fromTheFuture(bytesIn(latest(slot)));
    put(latest(slot), newer);

    const home::KeptGames found = kept();
    CHECK(found.games.empty());
    REQUIRE(found.problems.size() == 1);
    CHECK(found.problems[0].code == "newer_version");
    CHECK(found.problems[0].text().contains(slot));
    CHECK(bytesIn(latest(slot)) == newer);
}

TEST_CASE_METHOD(Household, "Forgetting takes one game, and only a slot's name will do") {
    const QString stays = keep({gameAfter(1)});
    const QString goes = keep({gameAfter(1), gameAfter(2)});
    home::forgetGame(folders, goes);
    for (const char* name : {"", "*", "../scoreboard"}) {
        CHECK(failureOf([&] { home::forgetGame(folders, name); }) == "no_such_game");
    }
    CHECK(slotsOf(kept()) == QStringList{stays});
    CHECK(failureOf([&] { home::Autosave{folders, goes}.load(); }) == "no_such_game");
}

TEST_CASE_METHOD(Household, "Only old finished games are pruned") {
    const io::Match finished = finishedGame(1);
    const QString unfinished = keep({gameAfter(5)});
    const home::Autosave held{folders, keep({finished})};
    const QByteArray bytes = io::writeMatch(finished);
    put(latest("20200101-000000000-0000000a"), fromTheFuture(bytes));
    put(latest("a favourite"), bytes);
    const QStringList spared{unfinished, held.slot(), "20200101-000000000-0000000a", "a favourite"};
    for (const QString& slot : spared) {
        backdate(latest(slot), 9000);
    }
    const auto oldSlot = [](int age) {
        return QString{"20200101-000000000-%1"}.arg(10'000'000 + age);
    };
    for (int age = 1; age <= home::maxFinishedGames + 1; ++age) {
        put(latest(oldSlot(age)), bytes);
        backdate(latest(oldSlot(age)), age * 60);
    }

    CHECK(QFile::exists(latest(keep({finished}))));
    for (int age = 1; age <= home::maxFinishedGames + 1; ++age) {
        CHECK(QFile::exists(latest(oldSlot(age))) == (age < home::maxFinishedGames));
    }
    for (const QString& slot : spared) {
        CHECK(QFile::exists(latest(slot)));
    }
}

} // namespace
} // namespace nevasca::test
