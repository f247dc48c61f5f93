#include "phone/room.hpp"
#include "support/catch.hpp"
#include "support/scenario.hpp"
#include "support/waiting.hpp"
#include "words/languages.hpp"

#include <QCoreApplication>
#include <QJsonDocument>

using namespace nevasca;
using namespace nevasca::phone;
using namespace nevasca::test;
using namespace std::chrono_literals;

namespace {

/// Ana has drawn three Salmon, and her first test will fail.
io::Match withThreeSalmon() {
    rules::Setup setup = seeded(2, 1);
    setup.first = 0;
    setup.stack.cards[rules::Deck::Food].assign(3, card("salmon"));
    setup.stack.dice = {1, 2};
    io::Match match = matchOf(setup);
    for (int draw = 0; draw < rules::drawsPerTurn; ++draw) {
        match.game.apply(rules::Draw{rules::Deck::Food});
    }
    return match;
}

int cardsIn(const QJsonObject& view) {
    int cards = 0;
    for (const auto& held : view["hand"].toArray()) {
        cards += held.toObject()["copies"].toInt();
    }
    return cards;
}

} // namespace

TEST_CASE(
    "four phones play a whole game, are offered every legal move, and keep the screen public") {
    Room room{freshMatch(4, GENERATE(1, 2))};
    room.controller.setPace({.factor = 0, .diceRollThemselves = true});
    std::vector<Phone> phones;
    phones.reserve(4);
    for (rules::Seat seat = 0; seat < 4; ++seat) {
        phones.push_back(Phone::seated(room, seat));
    }
    const rules::Game& game = room.controller.match().game;
    rules::Random random{7};
    while (!isOver(game)) {
        REQUIRE(room.controller.state() == play::State::Deciding);
        REQUIRE_FALSE(room.controller.scene().handBar.hand);
        const Phone& phone = phones[game.table().toAct()];
        std::vector<QJsonObject> moves = phone.offers();
        std::erase_if(moves, [](const QJsonObject& offer) {
            return !offer["name"].toString().startsWith(u'{'); // a command is named by its JSON
        });
        REQUIRE(moves.size() == game.legal().size());
        const QJsonObject tap{{"decision", phone.view().value("decision")},
                              {"offer", pickFrom(moves, random).value("name")}};
        REQUIRE(phone.send(QJsonDocument{tap}.toJson().toStdString()) == Status::NoContent);
        room.clock.advance(1s);
    }
    const QJsonObject last = phones[0].view();
    CHECK(last["stage"]["title"] == room.controller.scene().stage.title);
    CHECK(last["standings"].toArray().size() == 4);
    CHECK(resultOf(game.table()).winners.contains(last["standings"][0]["seat"].toInt()));
}

TEST_CASE("a phone shows its hand while another plays, with the reason that nothing can be used") {
    Room room;
    const Phone bia = Phone::seated(room, 1);
    const QJsonObject view = bia.view();
    CHECK(cardsIn(view) == 4);
    CHECK(view["called"] == false);
    CHECK(view["hand"][0]["reason"] == "Ana decides now.");
    CHECK(isEmpty(bia.offers()));
}

TEST_CASE("a phone is called when the mouse ends its turn, and nothing is handed over") {
    Room room{withThreeSalmon()};
    const Phone bia = Phone::seated(room, 1);
    room.clock.advance(1s);
    room.controller.act(play::Request::ShowHand);
    room.controller.act(rules::EndTurn{});
    room.clock.advance(1s);
    const auto waiting = bia.watch();
    REQUIRE(room.controller.act(rules::EndTurn{}));
    room.clock.advance({});
    CHECK(QJsonDocument::fromJson(waiting->value().body)["actor"] == 1);
    room.clock.advance(1s);
    CHECK(bia.view().value("called") == true);
    CHECK(room.controller.state() == play::State::Deciding);
    CHECK_FALSE(room.controller.act(play::Request::ShowHand));
    CHECK_FALSE(room.controller.act(rules::Draw{rules::Deck::Food}));
    CHECK_FALSE(room.controller.scene().handBar.hand);
}

TEST_CASE("a tap that is sent twice makes one move") {
    Room room;
    const Phone ana = Phone::seated(room, 0);
    const std::string tap = ana.tapOn("Food");
    CHECK(ana.send(tap) == Status::NoContent);
    CHECK(ana.send(tap) == Status::Conflict);
    CHECK(room.moves() == 1);
}

TEST_CASE("a draw need not wait for the last one to land") {
    Room room;
    room.controller.setPace({});
    const Phone ana = Phone::seated(room, 0);
    ana.tap("Food");
    REQUIRE(room.controller.state() == play::State::Showing);
    CHECK(ana.tap("Cabin") == Status::NoContent);
    CHECK(room.moves() == 2);
}

TEST_CASE("a tap that loses the race for the dice to the mouse does nothing") {
    Room room{withThreeSalmon()};
    const Phone ana = Phone::seated(room, 0);
    room.clock.advance(1s);
    ana.tap("Equip");
    const std::string late = ana.tapOn("Throw the dice");
    REQUIRE(room.controller.act(play::Request::Throw));
    const QJsonObject failed = ana.view();
    CHECK(failed["stage"]["sides"][0]["dice"][1]["face"] == 2);
    CHECK(ana.send(late) == Status::Conflict);
    CHECK(ana.view() == failed);
}

TEST_CASE("a phone can undo and redo") {
    Room room{withThreeSalmon()};
    const Phone ana = Phone::seated(room, 0);
    ana.tap("Store three");
    CHECK(cardsIn(ana.view()) == 4);
    ana.tap("Undo");
    CHECK(cardsIn(ana.view()) == 7);
    ana.tap("Redo");
    CHECK(cardsIn(ana.view()) == 4);
}

TEST_CASE("a hint goes to the phone that asked, and not to the shared screen") {
    Room room{withThreeSalmon()};
    const Phone ana = Phone::seated(room, 0);
    ana.tap("Hint");
    const auto waiting = ana.watch();
    waitUntil([&] { return waiting->has_value(); }, [&] { room.clock.advance({}); });
    CHECK_FALSE(ana.view().value("note")["text"].toString().isEmpty());
    CHECK(std::ranges::count(ana.offers(), true, [](const QJsonObject& offer) {
              return offer["advised"].toBool();
          }) == 1);
    CHECK(isEmpty(room.controller.scene().handBar.note.heading));
    CHECK_FALSE(room.controller.scene().handBar.advised);
    ana.tap("Hide");
    CHECK(ana.view().value("note")["isHint"] == false);
}

TEST_CASE("a paused table keeps the hand on show, and takes no move") {
    Room room;
    const Phone ana = Phone::seated(room, 0);
    const std::string tap = ana.tapOn("Food");
    room.controller.setPaused(true);
    CHECK(ana.send(tap) == Status::Conflict);
    CHECK(cardsIn(ana.view()) == 4);
    CHECK(ana.view().value("prompt") == "The game is paused.");
    CHECK(isEmpty(ana.offers()));

    int asked = 0;
    QObject::connect(&room.site, &Site::startAsked, [&] { ++asked; });
    room.site.setInviting(true);
    ana.tap("Play without waiting");
    CHECK(asked == 1);
}

TEST_CASE("after a restart a phone has its seat, and a tap from before is refused") {
    Room before;
    Phone ana = Phone::seated(before, 0);
    const std::string tap = ana.tapOn("Food");
    Room after{before.controller.match(), before.site.seating()};
    REQUIRE(after.controller.scene().decision == before.controller.scene().decision);
    CHECK(after.controller.phones() == rules::SeatSet{0});
    CHECK(after.site.presence(0) == Site::Presence::Away);
    ana.room = &after;
    CHECK(ana.send(tap) == Status::Conflict);
    CHECK(ana.tap("Food") == Status::NoContent);
}

TEST_CASE("dice that wait for a throw still wait after a restart, and only then") {
    Room before{withThreeSalmon()};
    const Phone ana = Phone::seated(before, 0);
    ana.tap("Equip");
    const auto stateOnReopening = [&] {
        return Room{io::readMatch(io::writeMatch(before.controller.match()))}.controller.state();
    };
    CHECK(stateOnReopening() == play::State::Throwing);
    ana.tap("Throw the dice");
    CHECK(stateOnReopening() == play::State::Deciding);
}

TEST_CASE("a silent phone is shown as away, and keeps its seat") {
    Room room;
    const Phone ana = Phone::seated(room, 0);
    room.clock.advance(1s);
    const auto waiting = ana.watch();
    room.clock.advance(Site::heartbeat);
    CHECK(waiting->value().status == Status::NoContent);
    CHECK(room.site.presence(0) == Site::Presence::Here);
    room.clock.advance(Site::heartbeat);
    CHECK(room.site.presence(0) == Site::Presence::Away);
    CHECK(ana.tap("Food") == Status::NoContent);
    CHECK(room.site.presence(0) == Site::Presence::Here);
}

TEST_CASE("a phone speaks the game's language") {
    Room room;
    const Phone ana = Phone::seated(room, 0);
    words::useLanguage("pt_BR");
    const QJsonObject view = ana.view();
    const QByteArray page = room.get(u'/' + ana.key).body;
    words::useLanguage("en");
    CHECK(view["language"] == "pt-BR");
    CHECK(contains(page, R"(lang="pt-BR")"));
    CHECK(view["hand"][0]["face"]["name"] != ana.view().value("hand")[0]["face"]["name"]);
}
