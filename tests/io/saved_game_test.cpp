#include "io/file_type.hpp"
#include "io/json/format.hpp"
#include "io/pack/pack_pictures.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"
#include "support/scratch.hpp"

#include <QStringEncoder>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

using namespace nevasca;
using namespace nevasca::test;

namespace {

io::Match reloaded(const io::Match& match) { return io::readMatch(io::writeMatch(match)); }

io::Match halfPlayed(io::SharedPack pack = io::basePack()) {
    io::Match match = matchOf(seeded(3, 5), std::move(pack));
    rules::Random random{5};
    playRandomly(match.game, random, 80);
    return match;
}

/// A saved game with the value at one JSON pointer changed.
QByteArray savedWith(const io::Match& match, const char* pointer, const io::Json& value) {
    io::Json document = io::Json::parse(io::writeMatch(match).toStdString());
    document.at(io::Json::json_pointer{pointer}) = value;
    return QByteArray::fromStdString(document.dump());
}

io::FileType typeOf(const QByteArray& bytes) {
    return io::typeOf(Scratch{}.write("download", bytes));
}

io::Error matchError(const QByteArray& bytes) {
    return errorFrom([&] { io::readMatch(bytes); });
}

/// No test can pass, and each Special is twenty more rolls.
io::SharedPack endlessPack() {
    io::Json pack = io::Json::parse(R"({"name": "Endless", "cards": [
        {"id": "fox", "kind": "animal", "copies": 255, "name": "Fox"},
        {"id": "gift", "kind": "special", "copies": 255, "name": "Gift",
         "effects": [{"type": "reroll", "amount": 20}]}]})");
    for (int id = 0; id < rules::maxRounds; ++id) {
        const io::Json effect{{"type", "test_bonus"}, {"amount", -rules::maxAmount}};
        pack["weather"].push_back(
            {{"id", std::to_string(id)}, {"name", "Gale"}, {"effects", io::Json::array({effect})}});
    }
    return io::readPack(QByteArray::fromStdString(pack.dump()));
}

/// With the endless pack: draws Specials, and spends every roll on one test a turn.
rules::Command slowestCommand(const rules::Game& game) {
    using namespace rules;
    const CardId fox{0};
    const CardId gift{1};
    const Table& table = game.table();
    const Pile& hand = game.state().hands[table.turn];
    if (table.phase == Phase::Test) {
        if (table.test.spareRolls > 0) {
            return Reroll{0};
        }
        return hand.count(gift) > 0 ? Command{PlayOnDie{gift, 1}} : GiveUp{};
    }
    if (table.actionsLeft > 1) {
        return Draw{hand.count(fox) > 0 ? Deck::Special : Deck::Cabin};
    }
    return table.actionsLeft == 1 ? Command{Equip{fox}} : EndTurn{};
}

} // namespace

TEST_CASE("a game saved at any decision comes back with the same past and future") {
    std::set<rules::Phase> phases;
    int undone = 0;
    for (int seed = 0; seed < 3; ++seed) {
        rules::Setup setup = seeded(2 + seed, seed);
        setup.mode = rules::allModes.at((seed + 2) % rules::allModes.size());
        setup.stack.cards[rules::Deck::Special] = {card("big_beaver_gift"), card("snowball")};
        setup.stack.weather = {weather("lost_traveller"), weather("cutting_wind")};
        setup.stack.dice = {6, 6, 1, 1, 1, 2, 1, 1, 2, 2, 1, 1};
        io::Match whole = matchOf(setup);
        rules::Random random(seed);
        playRandomly(whole.game, random);
        const std::vector<rules::Move>& moves = whole.game.record().moves;

        io::Match match = matchOf(setup);
        for (std::size_t played = 0; played <= moves.size(); ++played) {
            INFO("seed " << seed << ", command " << played);
            phases.insert(match.game.table().phase);
            rules::Game resumed = reloaded(match).game;
            REQUIRE(resumed.historyIsComplete());
            REQUIRE(resumed.record() == match.game.record());

            rules::Game back = resumed;
            rules::Game expected = match.game;
            for (; !expected.findUndoRefusal(); ++undone) {
                expected.undo();
                REQUIRE_FALSE(back.undo());
            }
            REQUIRE(back.undo() == expected.undo());
            REQUIRE(back.record() == expected.record());

            for (std::size_t next = played; next < moves.size(); ++next) {
                resumed.apply(moves[next].command);
            }
            REQUIRE(std::ranges::equal(resumed.events(), whole.game.events()));
            if (played < moves.size()) {
                match.game.apply(moves[played].command);
            }
        }
    }
    CHECK(phases.size() == 6);
    CHECK(undone > 20);
}

TEST_CASE("the players and the largest seed come back as they were") {
    const io::Company company{{{"João 🦊", io::PlayerKind::Human},
                               {R"(<b>"A\B"</b> %2 /*)", io::PlayerKind::Easy},
                               {QString{io::maxNameLength, u'x'}, io::PlayerKind::Normal},
                               {"", io::PlayerKind::Hard}},
                              io::Secrecy::HoldToLook,
                              false};
    const io::Match match =
        reloaded(io::startMatch(io::basePack(), company, seeded(4, io::seedLimit - 1)));
    CHECK(match.company == company);
    CHECK(match.game.record().setup.seed == io::seedLimit - 1);
}

TEST_CASE("a computer's character is saved") {
    io::Match match = matchOf(seeded(2, 1));
    match.company.players[1] = {.name = "Kika",
                                .kind = io::PlayerKind::Easy,
                                .character = bots::Character::Raider,
                                .absentPerson = "Bia"};
    CHECK(reloaded(match).company == match.company);

    io::Json file = io::Json::parse(io::writeMatch(match).toStdString());
    io::Json& player = file["company"]["players"][1];
    CHECK(player["character"] == "raider");
    const auto read = [&] { return io::readMatch(QByteArray::fromStdString(file.dump())); };
    player["character"] = "baker";
    CHECK(contains(errorFrom(read).text(), "baker"));
    player["control"] = "human";
    CHECK(read().company.players[1] == io::Player{"Kika"});
}

TEST_CASE("a game that could not be loaded again does not start") {
    CHECK(errorFrom([] { matchOf(seeded(2, io::seedLimit)); }).code() == "out_of_range");
    const io::Company company{{{"Ana"}, {QString{io::maxNameLength + 1, u'x'}}}};
    CHECK(errorFrom([&] { io::startMatch(io::basePack(), company, seeded(2, 1)); }).code() ==
          "too_long");

    rules::Setup tied = seeded(2, 1);
    tied.stack.dice.assign(io::maxStackedDice, 1);
    CHECK(reloaded(matchOf(tied)).game.historyIsComplete());
    tied.stack.dice.push_back(1);
    CHECK(errorFrom([&] { matchOf(tied); }).code() == "too_many");
}

TEST_CASE("a game opens after its pack is edited or deleted") {
    const Scratch scratch;
    const QString picture = scratch.write("pictures/cheese_bread.svg", "<svg/>");
    const QString pack = scratch.write("pack.json", bytesOf(sourcePath("data/four_dishes.json")));
    const io::Match match = halfPlayed(io::loadPack(pack));
    const rules::CardId added = match.game.pack().findCard("cheese_bread").value();
    io::saveMatch(match, scratch.path("jogo de São João.nevasca"));
    const auto pictureAfterLoading = [&] {
        const io::Match loaded = io::loadMatch(scratch.path("jogo de São João.nevasca"));
        CHECK(loaded.game.record() == match.game.record());
        CHECK(loaded.pack->face(added).names.in("en") == "Cheese Bread");
        return loaded.pack->pictureFile(loaded.pack->face(added));
    };

    scratch.write("pack.json", io::basePackText());
    CHECK(pictureAfterLoading() == picture);
    REQUIRE(QFile::remove(pack));
    REQUIRE(QFile::remove(picture));
    CHECK(isEmpty(pictureAfterLoading()));
}

TEST_CASE("a game whose moves today's rules refuse opens at its snapshot and saves again") {
    const io::Match match = halfPlayed();
    io::Match opened = io::readMatch(savedWith(match, "/moves/40/command", {{"type", "retry"}}));
    CHECK_FALSE(opened.game.historyIsComplete());
    CHECK(opened.game.state() == match.game.state());
    rules::Random random{1};
    playRandomly(opened.game, random);
    CHECK(reloaded(opened).game.record() == opened.game.record());
}

TEST_CASE("a saved game survives a Windows editor") {
    const io::Match match = halfPlayed();
    const QString text = QString::fromUtf8(io::writeMatch(match)).replace("\n", "\r\n");
    const QByteArray bytes =
        QStringEncoder{QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom}(text);
    CHECK(typeOf(bytes) == io::FileType::Game);
    CHECK(io::readMatch(bytes).game.record() == match.game.record());
}

TEST_CASE("a saved game survives a tool that sorts its keys") {
    const io::Match match = halfPlayed();
    const QByteArray bytes = QByteArray::fromStdString(
        nlohmann::json::parse(io::writeMatch(match).toStdString()).dump(4));
    CHECK(typeOf(bytes) == io::FileType::Game);
    CHECK(typeOf(io::basePackText()) == io::FileType::Pack);
    CHECK(io::readMatch(bytes).game.record() == match.game.record());
}

TEST_CASE("a damaged game is refused with the place of the damage") {
    const auto [pointer, value, code,
                place] = GENERATE(table<const char*, const char*, std::string, std::string>({
        {"/format", R"("nevasca-pack")", "wrong_format", "format"},
        {"/setup/players", "2", "bad_names", ""},
        {"/pack/cards/0/copies", "6", "impossible_game", "snapshot"},
        {"/moves/3/command/type", R"("dance")", "unknown_name", "moves[3].command.type"},
        {"/snapshot/turn", "3", "out_of_range", "snapshot.turn"},
        {"/snapshot/decks", "{}", "impossible_game", "snapshot"},
        {"/snapshot/weather", "[]", "impossible_game", "snapshot"},
        {"/snapshot/seats", "[]", "impossible_game", "snapshot.seats"},
        {"/snapshot/seats/0/food", R"(["fox"])", "impossible_game", "snapshot.seats[0].food[0]"},
        {"/snapshot/chance/dice", R"("xyz")", "impossible_game", "snapshot.chance.dice"},
        {"/snapshot/chance/stack", R"({"food":["fox"]})", "impossible_game", "snapshot.chance"},
    }));
    const io::Error error = matchError(savedWith(halfPlayed(), pointer, io::Json::parse(value)));
    INFO(pointer << ": " << error.what());
    CHECK(error.code() == code);
    CHECK(error.problems()[0].place.toStdString() == place);
}

TEST_CASE("a game that is cut short is never taken for a whole one") {
    const QByteArray bytes = io::writeMatch(halfPlayed()).trimmed();
    for (qsizetype size = bytes.size() - 1; size >= 0; size -= 97) {
        REQUIRE(contains(matchError(bytes.left(size)).text(), size > 0 ? "cut short" : "empty"));
    }
}

TEST_CASE("games and packs are always written in the newest format") {
    io::Match match = matchOf(seeded(2, 5));
    match.company.players[1] = {.name = "Bia", .hints = true, .openHand = true};
    CHECK(reloaded(match).company == match.company);
    const auto versionOf = [](const QByteArray& bytes) {
        return io::Json::parse(bytes.toStdString()).at("version");
    };
    CHECK(versionOf(io::writeMatch(match)) == io::gameFormatVersion);
    CHECK(versionOf(io::writePack(*match.pack)) == io::packFormatVersion);
}

TEST_CASE("a game whose pack is at its limits opens again") {
    const QString wide = QString{"🦊"}.repeated(200);
    io::Json document{{"name", "Vast"}};
    for (int index = 0; index < io::maxPackPictures; ++index) {
        const std::string id = std::to_string(index);
        const std::string path = id + wide.repeated(4).toStdString();
        const std::string name = wide.toStdString();
        io::Json item{{"id", id}, {"picture", path}};
        item["name"] = {{"en", name}, {"es", name}, {"pt", name}, {"fr", name}, {"de", name}};
        if (index < rules::maxCardTypes) {
            item.update({{"kind", "animal"}, {"copies", 1}});
        }
        document[index < rules::maxCardTypes ? "cards" : "weather"].push_back(item);
        const QByteArray bytes(io::maxPackPictureBytes / io::maxPackPictures, 'x');
        document["pictures"].push_back({{"path", path}, {"data", bytes.toBase64().toStdString()}});
    }
    const Scratch scratch;
    io::Match match =
        matchOf(seeded(4, 1), io::loadPack(scratch.write("a.json", document.dump().c_str())));
    const QString path = scratch.write("a.nevasca", io::writeMatch(match));
    CHECK(io::loadMatch(path).pack->pictures == match.pack->pictures);
}

TEST_CASE("a game that would not open again is not written") {
    io::Match match = matchOf(seeded(2, 1));
    match.company.players[0].name = QString{io::maxNameLength + 1, u'x'};
    CHECK(errorFrom([&] { io::writeMatch(match); }).code() == "too_long");
}

TEST_CASE("a game with house rules reopens whole at every decision") {
    rules::Setup setup = seeded(3, 8);
    setup.house = everyHouseRule;
    io::Match match = matchOf(setup);
    for (rules::Random random{8}; !isOver(match.game);) {
        playRandomly(match.game, random, 1);
        const io::Match again = reloaded(match);
        REQUIRE(again.game.record() == match.game.record());
        REQUIRE(again.game.historyIsComplete());
    }
    CHECK(match.game.table().rounds < rules::maxRounds);
}

TEST_CASE("the sample of format 3 opens with its cards' texts") {
    const io::Match match = io::loadMatch(NEVASCA_SOURCE_DIR "/tests/samples/v3/game.nevasca");
    CHECK(startsWith(match.pack->weatherFaces.front().text.in("pt_BR"), "Faz tanto frio"));
    CHECK(match.game.historyIsComplete());
}

TEST_CASE("the sample of format 2 opens with its house rules") {
    const io::Match match = io::loadMatch(NEVASCA_SOURCE_DIR "/tests/samples/v2/game.nevasca");
    CHECK(match.game.table().house == everyHouseRule);
    CHECK(match.game.historyIsComplete());
}

TEST_CASE("a game from a newer version is refused by name and left untouched") {
    const Scratch scratch;
    const QByteArray bytes = R"({"format": "nevasca-game", "version": 99, "turns": []})";
    const QString path = scratch.write("future.nevasca", bytes);
    const io::Error error = errorFrom([&] { io::loadMatch(path); });
    CHECK(error.code() == "newer_version");
    CHECK(startsWith(error.text(), "future.nevasca: This file is from a newer version"));
    CHECK(bytesOf(path) == bytes);
}

TEST_CASE("a game is accepted at each limit and refused beyond it") {
    const io::Match match = halfPlayed();
    const auto withMoves = [&](int count) {
        const QByteArray move = R"({"command":{"type":"pass"}},)";
        return withEdit(savedWith(match, "/moves", "MOVES"), "\"MOVES\"",
                        "[" + move.repeated(count) + "]");
    };
    CHECK(matchError(withMoves(io::maxCommands)).code() == "accepted");
    CHECK(matchError(withMoves(io::maxCommands + 1)).code() == "too_many");

    const Scratch scratch;
    const auto padded = [&](qsizetype size) {
        const QString path = scratch.write("a.nevasca", io::writeMatch(match).leftJustified(size));
        return errorFrom([&] { io::loadMatch(path); }).code();
    };
    CHECK(padded(io::maxGameBytes) == "accepted");
    CHECK(padded(io::maxGameBytes + 1) == "too_large");
}

TEST_CASE("a game made as long as a pack can make it is well within the limits") {
    io::Match match = matchOf(seeded(4, 1), endlessPack());
    while (!isOver(match.game)) {
        REQUIRE_FALSE(match.game.apply(slowestCommand(match.game)));
    }
    const auto commands = std::ssize(match.game.record().moves);
    CHECK(commands > 3000);
    CHECK(commands < io::maxCommands / 4);
    CHECK(io::writeMatch(match).size() < io::maxGameBytes / 4);
    CHECK(std::ranges::equal(reloaded(match).game.events(), match.game.events()));
}

TEST_CASE("the stored game of format 1 still loads and rolls the same dice") {
    io::Match match = io::loadMatch(sourcePath("tests/samples/v1/game.nevasca"));
    rules::Game& game = match.game;
    CHECK(game.historyIsComplete());
    CHECK(match.company.players.at(1).name == "João");
    CHECK(game.record().moves.size() == 193);
    CHECK(game.table().round() == 8);
    REQUIRE(game.table().phase == rules::Phase::Test);

    REQUIRE_FALSE(game.apply(rules::Retry{}));
    CHECK(game.record().moves.back().outcomes.dice == std::vector{5, 2});
}
