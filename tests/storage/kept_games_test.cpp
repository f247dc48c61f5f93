#include "storage/temporary_folders.hpp"

#include <QDir>
#include <QRegularExpression>

namespace nevasca::test {
namespace {

QStringList idsOf(const storage::KeptGames& kept) {
    QStringList names;
    for (const storage::KeptGame& game : kept.games) {
        names << game.id;
    }
    return names;
}

QString oldId(int number) { return QString{"20200101-000000000-%1"}.arg(10'000'000 + number); }

/// Leaves a game as the first release did, with only its file's time to tell when it was played.
QString keepUnnoted(const TemporaryFolders& place, const io::Match& match, int minutesAgo) {
    QString id = oldId(minutesAgo);
    put(place.latest(id), io::writeMatch(match));
    backdate(place.latest(id), minutesAgo * 60);
    return id;
}

void playOn(const storage::Folders& folders, const QString& id, const io::Match& match) {
    storage::Autosave autosave{folders, id};
    autosave.save(match);
    REQUIRE(autosave.flush());
}

QString idOfSame(const storage::Folders& folders, const io::Match& match) {
    const auto game = storage::findSameGame(folders, match);
    return game ? game->id : QString{};
}

TEST_CASE_METHOD(TemporaryFolders, "The last game played is first, whatever the clock says") {
    CHECK(kept().games.empty());
    const QString first = keep({gameAfter(1)});
    const QString second = keep({finishedGame(2)});
    const QString third = keep({gameAfter(3)});
    backdate(latest(second), 3600);
    backdate(latest(third), 7200);

    const storage::KeptGames found = kept();
    REQUIRE(idsOf(found) == QStringList{third, second, first});
    CHECK(found.games[0].savedAt == QFileInfo{latest(third)}.lastModified());
    CHECK(idsOf(storage::findLastUnfinished(folders)) == QStringList{third});

    playOn(folders, first, gameAfter(2));
    backdate(latest(first), 9000);
    CHECK(idsOf(kept()) == QStringList{first, third, second});
}

TEST_CASE_METHOD(TemporaryFolders, "Of two open games, the one with the last move is first") {
    QStringList expected;
    {
        storage::Autosave one{folders};
        storage::Autosave other{folders};
        for (int moves = 0; storage::Autosave * autosave : {&one, &other, &one}) {
            autosave->save(gameAfter(++moves));
            REQUIRE(autosave->flush());
        }
        expected = {one.id(), other.id()};
    }
    CHECK(idsOf(kept()) == expected);
}

TEST_CASE_METHOD(TemporaryFolders,
                 "Games kept by the first release follow, by their files' times") {
    const QString older = keepUnnoted(*this, gameAfter(1), 20);
    const QString finished = keepUnnoted(*this, finishedGame(1), 5);
    const QString newer = keepUnnoted(*this, gameAfter(2), 10);
    CHECK(idsOf(kept()) == QStringList{finished, newer, older});
    CHECK(idsOf(storage::findLastUnfinished(folders)) == QStringList{newer});

    const QString today = keep({gameAfter(3)});
    backdate(latest(today), 9000);
    CHECK(idsOf(kept()) == QStringList{today, finished, newer, older});
}

TEST_CASE_METHOD(TemporaryFolders, "A version 1 play order still opens") {
    keepUnnoted(*this, gameAfter(1), 1);
    keepUnnoted(*this, finishedGame(2), 2);
    keepUnnoted(*this, gameAfter(3), 3);
    put(folders.data + "/play_order.json", sample(1, "play_order.json"));
    CHECK(idsOf(kept()) == QStringList{oldId(2), oldId(3), oldId(1)});
}

TEST_CASE_METHOD(TemporaryFolders, "A play order that cannot be used costs no game and no save") {
    const QString path = folders.data + "/play_order.json";
    const QString older = keep({gameAfter(1)});
    backdate(latest(older), 60);
    const bool newer = GENERATE(false, true);
    const QByteArray odd = newer ? fromTheFuture(bytesIn(path)) : "{";
    put(path, odd);

    CHECK(idOfSame(folders, gameAfter(1)) == older);
    const storage::KeptGames found = kept();
    CHECK(idsOf(found) == QStringList{older});
    CHECK(found.problems.at(0).code == (newer ? "newer_version" : "damaged"));

    const QString last = keep({gameAfter(2)});
    CHECK(idsOf(kept()) == QStringList{last, older});
    CHECK(bytesIn(path + (newer ? "" : ".damaged")) == odd);
}

TEST_CASE_METHOD(TemporaryFolders, "Every game is listed, however many there are") {
    constexpr int games = 300;
    for (int number = 1; number <= games; ++number) {
        keepUnnoted(*this, gameAfter(0, number), number);
    }
    const storage::KeptGames found = kept();
    REQUIRE(std::ssize(found.games) == games);
    CHECK(found.games.back().id == oldId(games));
}

TEST_CASE_METHOD(TemporaryFolders, "Finding the last unfinished game opens no other") {
    const QString older = keep({gameAfter(1)});
    const QString wanted = keep({gameAfter(2)});
    const QString finished = keep({finishedGame(3)});
    put(latest(older), "?");
    put(latest(finished), "?");
    const storage::KeptGames found = storage::findLastUnfinished(folders);
    CHECK(idsOf(found) == QStringList{wanted});
    CHECK(found.problems.empty());
    CHECK(kept().problems.size() == 2);
}

TEST_CASE_METHOD(TemporaryFolders, "A finished game is offered again once it is taken back") {
    const QString id = keep({finishedGame(1)});
    CHECK(storage::findLastUnfinished(folders).games.empty());
    playOn(folders, id, gameAfter(4));
    CHECK(idsOf(storage::findLastUnfinished(folders)) == QStringList{id});
}

TEST_CASE_METHOD(TemporaryFolders,
                 "The same game is found at its position, or else as last played") {
    const QString early = keep({gameAfter(2)});
    const QString late = keep({gameAfter(9)});
    keep({gameAfter(2, 7)});
    const storage::Autosave held{folders, early};

    io::Match renamed = io::readMatch(io::writeMatch(gameAfter(2)));
    renamed.company.players[0].name = "Zoë";
    CHECK(idOfSame(folders, renamed) == early);
    CHECK(idOfSame(folders, gameAfter(5)) == late);
}

TEST_CASE_METHOD(TemporaryFolders, "Another seed, set-up, opening or rule makes another game") {
    const io::Match match = gameAfter(0);
    const QString id = keep({match});
    REQUIRE(idOfSame(folders, match) == id);

    CHECK(idOfSame(folders, gameAfter(0, 2)).isEmpty());

    rules::Setup greedy = match.game.record().setup;
    greedy.mode = rules::Mode::Greedy;
    CHECK(idOfSame(folders, matchOf(greedy)).isEmpty());

    rules::Record record = match.game.record();
    record.opening.dice.at(0) = record.opening.dice.at(0) % 6 + 1;
    CHECK(idOfSame(folders, {match.pack, match.company, {match.pack->rules, record}}).isEmpty());

    const QString stronger =
        QString::fromUtf8(io::basePackText())
            .replace(QRegularExpression{R"("amount":\s*1\b)"}, R"("amount": 2)");
    CHECK(idOfSame(folders, matchOf(record.setup, io::readPack(stronger.toUtf8()))).isEmpty());
}

TEST_CASE_METHOD(TemporaryFolders, "Looking for the same game leaves even damage as it is") {
    const QString id = keep({gameAfter(1), gameAfter(2)});
    put(latest(id), "?");
    put(folders.data + "/play_order.json", "?");
    const auto game = storage::findSameGame(folders, gameAfter(2));
    REQUIRE(game);
    CHECK(game->fromBackup);
    CHECK(bytesIn(latest(id)) == "?");
    CHECK(bytesIn(folders.data + "/play_order.json") == "?");
}

TEST_CASE_METHOD(TemporaryFolders, "Identical copies are one game") {
    for (const int minutesAgo : {1, 2, 4}) {
        keepUnnoted(*this, gameAfter(3), minutesAgo);
    }
    const QString further = keepUnnoted(*this, gameAfter(4), 3);
    REQUIRE(idsOf(kept()) == QStringList{oldId(1), further});

    SECTION("when it is forgotten") {
        storage::forgetGame(folders, oldId(1));
        CHECK(idsOf(kept()) == QStringList{further});
    }
    SECTION("while it is open") {
        const storage::Autosave held{folders, oldId(1)};
        CHECK(idsOf(kept()) == QStringList{further});
    }
    SECTION("after it is played on") {
        playOn(folders, oldId(1), gameAfter(6));
        CHECK(idsOf(kept()) == QStringList{oldId(1), further});
    }
}

TEST_CASE_METHOD(TemporaryFolders, "Forgetting a game spares a copy that is being played") {
    const QString id = keep({gameAfter(1)});
    storage::Autosave held{folders};
    held.save(gameAfter(1));
    REQUIRE(held.flush());
    storage::forgetGame(folders, id);
    CHECK(QFile::exists(latest(held.id())));
}

TEST_CASE_METHOD(TemporaryFolders, "Games that are damaged alike are not copies") {
    QStringList ids;
    for (const int seed : {1, 2, 3}) {
        ids.prepend(keep({gameAfter(1, seed), gameAfter(2, seed)}));
        put(latest(ids.front()), "?");
    }
    storage::forgetGame(folders, ids.takeLast());
    CHECK(idsOf(kept()) == ids);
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
    const storage::KeptGames found = storage::findLastUnfinished(folders);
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
    const storage::Autosave held{folders, keepUnnoted(*this, finished, 900)};
    const QByteArray bytes = io::writeMatch(finished);
    put(latest("20200101-000000000-0000000a"), fromTheFuture(bytes));
    put(latest("a favourite"), bytes);
    const QStringList spared{unfinished, held.id(), "20200101-000000000-0000000a", "a favourite"};
    for (const QString& id : spared) {
        backdate(latest(id), 9000);
    }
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

TEST_CASE_METHOD(TemporaryFolders, "Pruning goes by the order of play, not by the clock") {
    const io::Match finished = finishedGame(1);
    QStringList ids;
    for (int number = 0; number <= storage::maxFinishedGames; ++number) {
        ids << keep({finished});
        backdate(latest(ids.back()), number * 60);
    }
    for (const QString& id : ids) {
        CHECK(QFile::exists(latest(id)) == (id != ids.front()));
    }
}

TEST_CASE("A saved game's name gets its ending, once") {
    CHECK(storage::withGameEnding("Ana vs. Bia") == "Ana vs. Bia.nevasca");
    CHECK(storage::withGameEnding("old.nevasca/final.json") == "old.nevasca/final.json.nevasca");
    CHECK(storage::withGameEnding("nevasca") == "nevasca.nevasca");
    CHECK(storage::withGameEnding("final.nevasca") == "final.nevasca");
    CHECK(storage::withGameEnding("FINAL.NEVASCA") == "FINAL.NEVASCA");
    CHECK(storage::withGameEnding("").isEmpty());
}

} // namespace
} // namespace nevasca::test
