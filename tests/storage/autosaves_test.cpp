#include "storage/temporary_folders.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

namespace nevasca::test {
namespace {

QString oldId(int number) { return QString{"20200101-000000000-%1"}.arg(10'000'000 + number); }

/// Leaves a game as the first release did, with only its file's time to tell when it was played.
QString keepUnnoted(const TemporaryFolders& place, const io::Match& match, int minutesAgo) {
    QString id = oldId(minutesAgo);
    put(place.latest(id), io::writeMatch(match));
    backdate(place.latest(id), minutesAgo * 60);
    return id;
}

void playOn(const storage::Folders& folders, const QString& id, const io::Match& match) {
    storage::GameFile file{folders, id};
    io::Problems problems;
    file.load(problems);
    file.write(match);
}

QString idOfSame(const storage::Folders& folders, const io::Match& match) {
    const auto game = storage::findSameGame(folders, match);
    return game ? game->id : QString{};
}

TEST_CASE_METHOD(TemporaryFolders, "The last game played is first, whatever the clock says") {
    CHECK(isEmpty(kept()));
    const QString first = autosave({gameAfter(1)});
    const QString second = autosave({finishedGame(2)});
    const QString third = autosave({gameAfter(3)});
    backdate(latest(second), 3600);
    backdate(latest(third), 7200);

    CHECK(kept() == QStringList{third, second, first});
    CHECK(storage::peekGame(folders, third).savedAt == QFileInfo{latest(third)}.lastModified());
    CHECK(lastUnfinished() == third);

    playOn(folders, first, gameAfter(2));
    backdate(latest(first), 9000);
    CHECK(kept() == QStringList{first, third, second});
}

TEST_CASE_METHOD(TemporaryFolders, "Of two open games, the one with the last move is first") {
    QStringList expected;
    {
        storage::GameFile one{folders};
        storage::GameFile other{folders};
        for (int moves = 0; storage::GameFile * file : {&one, &other, &one}) {
            file->write(gameAfter(++moves));
        }
        expected = {one.id(), other.id()};
    }
    CHECK(kept() == expected);
}

TEST_CASE_METHOD(TemporaryFolders,
                 "Games kept by the first release follow, by their files' times") {
    const QString older = keepUnnoted(*this, gameAfter(1), 20);
    const QString finished = keepUnnoted(*this, finishedGame(1), 5);
    const QString newer = keepUnnoted(*this, gameAfter(2), 10);
    CHECK(kept() == QStringList{finished, newer, older});
    CHECK(lastUnfinished() == newer);

    const QString today = autosave({gameAfter(3)});
    backdate(latest(today), 9000);
    CHECK(kept() == QStringList{today, finished, newer, older});
}

TEST_CASE_METHOD(TemporaryFolders, "A version 1 play order still opens") {
    keepUnnoted(*this, gameAfter(1), 1);
    keepUnnoted(*this, finishedGame(2), 2);
    keepUnnoted(*this, gameAfter(3), 3);
    put(folders.data + "/play_order.json", sample(1, "play_order.json"));
    CHECK(kept() == QStringList{oldId(2), oldId(3), oldId(1)});
}

TEST_CASE_METHOD(TemporaryFolders, "A play order that cannot be used costs no game and no save") {
    const QString path = folders.data + "/play_order.json";
    const QString older = autosave({gameAfter(1)});
    backdate(latest(older), 60);
    const bool newer = GENERATE(false, true);
    const QByteArray odd = newer ? fromTheFuture(bytesIn(path)) : "{";
    put(path, odd);

    io::Problems problems;
    CHECK(lastUnfinished(&problems) == older);
    CHECK(problems.at(0).code == (newer ? "newer_version" : "damaged"));

    const QString last = autosave({gameAfter(2)});
    CHECK(kept() == QStringList{last, older});
    CHECK(bytesIn(path + (newer ? "" : ".damaged")) == odd);
}

TEST_CASE_METHOD(TemporaryFolders, "Finding the last unfinished game opens no other") {
    const QString older = autosave({gameAfter(1)});
    const QString wanted = autosave({gameAfter(2)});
    const QString finished = autosave({finishedGame(3)});
    put(latest(older), "?");
    put(latest(finished), "?");
    io::Problems problems;
    CHECK(lastUnfinished(&problems) == wanted);
    CHECK(isEmpty(problems));
}

TEST_CASE_METHOD(TemporaryFolders, "A finished game is offered again once it is taken back") {
    const QString id = autosave({finishedGame(1)});
    CHECK(isEmpty(lastUnfinished()));
    playOn(folders, id, gameAfter(4));
    CHECK(lastUnfinished() == id);
}

TEST_CASE_METHOD(TemporaryFolders, "A game is the same before and beyond, but not on another way") {
    const QString id = autosave({gameAfter(5)});
    autosave({gameAfter(5, 7)});
    io::Match renamed = gameAfter(5);
    renamed.company.players[0].name = "Zoë";
    CHECK(idOfSame(folders, renamed) == id);
    CHECK(idOfSame(folders, gameAfter(2)) == id);
    CHECK(idOfSame(folders, gameAfter(9)) == id);

    io::Match elsewhere = gameAfter(0);
    const rules::Command taken = gameAfter(1).game.record().moves[0].command;
    std::vector<rules::Command> others = elsewhere.game.legal();
    std::erase(others, taken);
    elsewhere.game.apply(others.front());
    CHECK(isEmpty(idOfSame(folders, elsewhere)));
}

TEST_CASE_METHOD(TemporaryFolders, "Another seed, set-up, opening or rule makes another game") {
    const io::Match match = gameAfter(0);
    const QString id = autosave({match});
    REQUIRE(idOfSame(folders, match) == id);

    CHECK(isEmpty(idOfSame(folders, gameAfter(0, 2))));

    rules::Setup greedy = match.game.record().setup;
    greedy.mode = rules::Mode::Greedy;
    CHECK(isEmpty(idOfSame(folders, matchOf(greedy))));

    rules::Record record = match.game.record();
    record.opening.dice.at(0) = record.opening.dice.at(0) % 6 + 1;
    CHECK(isEmpty(idOfSame(folders, {match.pack, match.company, {match.pack->rules, record}})));

    const QString stronger =
        QString::fromUtf8(io::basePackText())
            .replace(QRegularExpression{R"("amount":\s*1\b)"}, R"("amount": 2)");
    CHECK(isEmpty(idOfSame(folders, matchOf(record.setup, io::readPack(stronger.toUtf8())))));
}

TEST_CASE_METHOD(TemporaryFolders, "A game that was never saved leaves nothing") {
    CHECK_FALSE(storage::GameFile{folders}.id().isEmpty());
    CHECK(isEmpty(QDir{autosaves()}.entryList(QDir::Files)));
}

TEST_CASE_METHOD(TemporaryFolders, "A resumed game goes on under its id, with a backup") {
    const QString id = autosave({gameAfter(3)});
    for (int repeat = 0; repeat < 2; ++repeat) {
        playOn(folders, id, gameAfter(4));
        CHECK(commandsIn(io::loadMatch(latest(id))) == 4);
        CHECK(commandsIn(io::loadMatch(backup(id))) == 3);
    }
}

TEST_CASE_METHOD(TemporaryFolders, "An autosave that something else has changed is not replaced") {
    storage::GameFile file{folders};
    file.write(gameAfter(1));
    file.write(gameAfter(2));
    const QByteArray unseen =
        GENERATE(io::writeMatch(gameAfter(9, 7)), fromTheFuture(io::writeMatch(gameAfter(2))),
                 QByteArray{"{\"format\": "});
    put(latest(file.id()), unseen);

    CHECK(contains(file.write(gameAfter(3)).at(0).cause, "both versions are kept"));
    CHECK(isEmpty(file.write(gameAfter(4))));
    CHECK(bytesIn(latest(file.id())) == unseen);
    CHECK(commandsIn(io::loadMatch(backup(file.id()))) == 1);
    CHECK(commandsKept(lastUnfinished()) == 4);
}

TEST_CASE_METHOD(TemporaryFolders, "A kept game has one holder, however old its lock") {
    std::optional<storage::GameFile> here;
    std::optional<OtherWindow> elsewhere;
    QString id;
    SECTION("in this process") {
        id = autosave({gameAfter(0)});
        here.emplace(folders, id);
    }
    SECTION("in another") { id = elsewhere.emplace(*this, QStringList{"autosave"}).greeting(); }
#ifdef Q_OS_UNIX
    backdate(autosaves() + u'/' + id + ".lock", 3600);
#endif
    CHECK(isEmpty(kept()));
    CHECK(failureOf([&] { const storage::GameFile second{folders, id}; }) == "in_use");
    CHECK(failureOf([&] { storage::trashGame(folders, id); }) == "in_use");

    here.reset();
    elsewhere.reset();
    CHECK(kept() == QStringList{id});
}

TEST_CASE_METHOD(TemporaryFolders, "The empty lock that a power cut leaves hides no game") {
    const QString lock = autosaves() + u'/' + autosave({gameAfter(1)}) + ".lock";
    put(lock, "");
    backdate(lock, 10);
    CHECK(kept().size() == 1);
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

        const storage::AutosavedGame game = storage::peekGame(folders, other.greeting());
        CHECK_FALSE(game.fromBackup);
        CHECK(commandsIn(game.match) >= written);
        CHECK(game.match.game.record() == gameAfter(commandsIn(game.match)).game.record());
        REQUIRE(QDir{root}.removeRecursively());
    }
}

TEST_CASE_METHOD(TemporaryFolders, "A damaged autosave is set aside, and the one before resumed") {
    const QString id = autosave({gameAfter(1), gameAfter(2), gameAfter(3)});
    const QByteArray whole = bytesIn(latest(id));
    const std::pair<QByteArray, const char*> accidents[] = {
        {whole.left(whole.size() / 2), ".damaged"},
        {"", ".damaged-2"},
        {QByteArray(whole.size(), '\0'), ".damaged-3"}};
    for (const auto& [bytes, suffix] : accidents) {
        put(latest(id), bytes);
        CHECK(storage::peekGame(folders, id).fromBackup);
        CHECK(bytesIn(latest(id)) == bytes);

        io::Problems problems;
        CHECK(commandsIn(storage::GameFile{folders, id}.load(problems)) == 2);
        CHECK(contains(problems.at(0).text(), id + ".nevasca" + suffix));
        CHECK(bytesIn(latest(id) + suffix) == bytes);
    }
    playOn(folders, id, gameAfter(4));
    CHECK(kept() == QStringList{id});
    CHECK(commandsKept(id) == 4);
}

TEST_CASE_METHOD(TemporaryFolders, "A game with no good file hides no other") {
    const QString sound = autosave({gameAfter(1)});
    const QString ruined = autosave({gameAfter(1), gameAfter(2)});
    put(latest(ruined), "[]");
    put(backup(ruined), "?");
    io::Problems problems;
    CHECK(lastUnfinished(&problems) == sound);
    CHECK(problems.at(0).code == "damaged");
}

TEST_CASE_METHOD(TemporaryFolders, "An autosave that is newer, or not UTF-8, is left as it is") {
    const QString id = autosave({gameAfter(1), gameAfter(2)});
    const bool isNewer = GENERATE(true, false);
    const QByteArray odd = isNewer ? fromTheFuture(bytesIn(latest(id)))
                                   : withEdit(bytesIn(latest(id)), "Ana", "Z\xe9 ");
    put(latest(id), odd);
    io::Problems problems;
    CHECK(isEmpty(lastUnfinished(&problems)));
    CHECK(problems.at(0).code == (isNewer ? "newer_version" : "not_text"));
    CHECK(contains(problems.at(0).text(), id));
    CHECK(failureOf([&] { playOn(folders, id, gameAfter(3)); }) == problems.at(0).code);
    CHECK(bytesIn(latest(id)) == odd);
}

TEST_CASE_METHOD(TemporaryFolders, "No game is deleted unasked, however many are finished") {
    const io::Match finished = finishedGame(1);
    for (int number = 0; number < 25; ++number) {
        autosave({finished});
    }
    CHECK(kept().size() == 25);
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(TemporaryFolders, "A deleted game goes to the trash, and no other with it") {
    const QString stays = autosave({gameAfter(2)});
    const QString goes = autosave({gameAfter(1), gameAfter(2)});
    const QByteArray bytes = bytesIn(latest(goes));
    storage::trashGame(folders, goes);
    CHECK(kept() == QStringList{stays});
    CHECK(contains(trash.contents(), bytes));
}

TEST_CASE_METHOD(TemporaryFolders, "Games in a read-only folder can still be continued") {
    const QString id = autosave({gameAfter(1), gameAfter(2)});
    put(latest(id), "");
    put(autosaves() + u'/' + id + ".lock", "");
    const ReadOnlyFolder readOnly{*this, autosaves()};

    CHECK(lastUnfinished() == id);
    CHECK(failureOf([&] { storage::trashGame(folders, id); }) == "cannot_write");
    io::Problems problems;
    CHECK(commandsIn(storage::GameFile{folders, id}.load(problems)) == 1);
}
#endif

} // namespace
} // namespace nevasca::test
