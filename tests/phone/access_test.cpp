#include "phone/property.hpp"
#include "phone/room.hpp"
#include "support/catch.hpp"
#include "support/scenario.hpp"
#include "support/scratch.hpp"

#include <QJsonDocument>

using namespace nevasca;
using namespace nevasca::phone;
using namespace nevasca::test;

TEST_CASE("opening a link shows whose seat it is, and neither claims it nor shows a card") {
    Room room;
    const Phone phone{room, 1};
    CHECK(contains(room.get(u'/' + phone.key).body, "/page.js"));
    const QJsonObject view = phone.view();
    CHECK(view["claim"] == "I am Bia");
    CHECK_FALSE(contains(view, "hand"));
    CHECK(isEmpty(room.controller.phones()));
    CHECK(room.site.presence(1) == Site::Presence::Scanned);
}

TEST_CASE("once a seat is claimed, its link opens nothing for anyone else") {
    Room room;
    const Phone owner = Phone::seated(room, 0);
    CHECK(room.controller.phones() == rules::SeatSet{0});

    Phone other{room, 0};
    other.pass = GENERATE(as<QString>{}, "", newSecret());
    other.claim();
    CHECK_FALSE(contains(other.view(), "hand"));
    CHECK(other.send(owner.tapOn("Food")) == Status::Forbidden);
    CHECK(room.moves() == 0);
    CHECK(owner.claim() == Status::NoContent); // as when the first answer was lost
    CHECK(owner.view().value("kind") == "seat");
}

TEST_CASE("a seat moves to another browser only if the table allows it, and its old link dies") {
    Room room;
    const Phone old = Phone::seated(room, 0);
    Phone fresh = Phone::seated(room, 0);
    const Phone late = Phone::seated(room, 0);
    CHECK(fresh.view().value("heading") == "Look at the table");
    const bool allowed = GENERATE(true, false);
    room.site.settle(room.site.asking().value(), allowed);
    CHECK_FALSE(room.site.asking());
    CHECK_FALSE(contains(late.view(), "link"));
    if (allowed) {
        CHECK(old.view().value("heading") == "Your cards have moved");
        fresh.key = fresh.view().value("link").toString().mid(1);
        CHECK(fresh.tap("Food") == Status::NoContent);
    } else {
        CHECK(fresh.view().value("heading") == "The table said no");
        CHECK(fresh.claim() == Status::Forbidden);
        CHECK(old.tap("Food") == Status::NoContent);
    }
}

TEST_CASE("a phone that holds one seat takes a second only by asking the table") {
    Room room;
    const bool sharesPass = GENERATE(true, false);
    const Phone ana{room, 0};
    Phone bia{room, 1};
    bia.pass = sharesPass ? ana.pass : bia.pass;
    for (const Phone& phone : {ana, bia}) {
        room.ask({Request::Method::Post, phone.targetOf("claim")},
                 sharesPass ? "127.0.0.1" : "192.168.0.7");
    }
    CHECK(room.controller.phones() == rules::SeatSet{0});
    CHECK(room.site.asking().value().holds == 0);
    room.site.settle(*room.site.asking(), true);
    CHECK(room.controller.phones() == rules::SeatSet{0, 1});
}

TEST_CASE("a phone follows its person to any seat of the next game, and waits in between") {
    Room room{freshMatch(3)};
    const Phone ana = Phone::seated(room, 0);
    const Phone caio = Phone::seated(room, 2);
    room.site.setGame(nullptr);
    CHECK(ana.view().value("heading") == "Waiting for the next game");

    io::Match match = freshMatch(2);
    match.company.players = {{"Rita"}, {.name = "ana", .hints = true}};
    play::GameController next{match, play::GameController::Start::SavedGame, room.clock};
    room.site.setGame(&next);
    CHECK(next.phones() == rules::SeatSet{1});
    CHECK(ana.view().value("seat") == 1);
    CHECK(caio.view().value("heading") == "You are not in this game");
    room.site.setGame(nullptr);
}

TEST_CASE("a table that closes tells the phones why") {
    Room room;
    const auto waiting = Phone::seated(room, 0).watch();
    room.site.close(Farewell::TableClosed);
    const QJsonObject last = QJsonDocument::fromJson(waiting->value().body).object();
    CHECK(last["heading"] == "The table has closed");
    CHECK(last["isTableGone"] == true);
}

TEST_CASE("a pass opens only its own seat") {
    Room room;
    const Phone ana = Phone::seated(room, 0);
    Phone bia = Phone::seated(room, 1);
    CHECK(bia.send(ana.tapOn("Food")) == Status::Conflict);
    bia.key = ana.key;
    CHECK_FALSE(contains(bia.view(), "hand"));
    CHECK(room.moves() == 0);
}

TEST_CASE("a seat that goes back to the mouse leaves its phone with nothing") {
    Room room;
    const Phone phone = Phone::seated(room, 0);
    const std::string tap = phone.tapOn("Food");
    const auto waiting = phone.watch();
    room.site.release(0);
    room.clock.advance({});
    CHECK(waiting->value().status == Status::NotFound);
    CHECK(phone.send(tap) == Status::NotFound);
    CHECK(phone.claim() == Status::NotFound);
    CHECK(room.controller.state() == play::State::HandOver);
    CHECK(Phone::seated(room, 0).tap("Food") == Status::NoContent);
}

TEST_CASE("people have links and computers have none, even as they change places") {
    Room room;
    const Phone bia = Phone::seated(room, 1);
    io::Company company = room.controller.match().company;
    company.players[1].kind = io::PlayerKind::Easy;
    room.controller.setCompany(company);
    CHECK(isEmpty(room.site.link(1)));
    CHECK(bia.view().value("heading") == "A computer has your seat");
    CHECK(room.get("//view").status == Status::NotFound);
    company.players[1].kind = io::PlayerKind::Human;
    room.controller.setCompany(company);
    CHECK(bia.view().value("kind") == "seat");
    CHECK(isEmpty(room.site.link(2)));
}

TEST_CASE("keys have 128 bits, owe nothing to the seed and are not in a saved game") {
    Room one;
    Room twin;
    const Phone phone = Phone::seated(one, 0);
    CHECK(QByteArray::fromHex(phone.key.toLatin1()).size() * 8 == 128);
    CHECK(one.site.link(0) == "http://127.0.0.1:8000/" + phone.key);
    CHECK(one.site.link(0) != twin.site.link(0));
    CHECK(one.site.link(0) != one.site.link(1));
    CHECK(io::writeMatch(one.controller.match()) == io::writeMatch(twin.controller.match()));
}

TEST_CASE("in twin games a phone receives the same bytes, at the same moments") {
    const auto received = [](Ids anasHand, std::string_view anasDish, bool anaAsksForAHint) {
        rules::Setup setup = seeded(2, anaAsksForAHint ? 1 : 2);
        setup.first = 0;
        setup.stack.weather = {weather("cold_day")};
        for (const Ids& hand : {anasHand, Ids{"owl", "owl", "cook", "fireplace"}}) {
            for (const std::string_view id : hand) {
                setup.stack.cards[rules::Deck::Cabin].push_back(card(id));
            }
        }
        setup.stack.cards[rules::Deck::Food].assign(3, card(anasDish));
        Room room{matchOf(setup)};
        const Phone ana = Phone::seated(room, 0);
        const Phone bia = Phone::seated(room, 1);
        QByteArrayList answers;
        for (const char* label : {"Food", "Food", "Food", "End turn", "Really end?"}) {
            const auto waiting = bia.watch();
            if (anaAsksForAHint && room.moves() == 1) {
                REQUIRE(ana.tap("Hint") == Status::NoContent);
            }
            room.clock.advance(std::chrono::seconds{1});
            CHECK_FALSE(waiting->has_value());
            REQUIRE(ana.tap(label) == Status::NoContent);
            answers << waiting->value().tag + waiting->value().body;
        }
        return std::pair{answers, ana.look().body};
    };
    const auto one = received({"fox", "fox", "eagle", "hunter"}, "salmon", true);
    const auto other = received({"beaver", "campfire", "guardian", "guard_dog"}, "broth", false);
    CHECK(one.first == other.first);
    CHECK(one.second != other.second);
}

TEST_CASE("only local peers are served, and only under our own names") {
    Room room;
    const auto statusFor = [&](const char* peer, const char* host, const char* origin) {
        return room.ask({.target = "/page.js", .host = host, .origin = origin}, peer)
            ->value()
            .status;
    };
    CHECK(statusFor("192.168.0.7", "127.0.0.1:8000", "") == Status::Ok);
    CHECK(statusFor("127.0.0.1", "localhost:8000", "http://localhost:8000") == Status::Ok);
    CHECK(statusFor("203.0.113.7", "127.0.0.1:8000", "") == Status::Forbidden);
    for (const char* host : {"other.example:8000", "127.0.0.1", "127.0.0.1:8000.example"}) {
        CHECK(statusFor("127.0.0.1", host, "") == Status::WrongHost);
    }
    for (const char* origin : {"http://other.example", "null", "http://127.0.0.1:8001"}) {
        CHECK(statusFor("127.0.0.1", "127.0.0.1:8000", origin) == Status::WrongHost);
    }
}

TEST_CASE("a request picks from a list, and cannot name a path") {
    Room room;
    const Phone phone = Phone::seated(room, 0);
    CHECK(room.get("/art/cards/fox.svg").body == bytesOf(sourcePath("assets/art/cards/fox.svg")));
    for (const QString name :
         {"", "art", "art/cards/", "art/../art/app.svg", "art/%2e%2e/art/app.svg", "art//app.svg",
          "art/cards\\fox.svg", "page.html", "view.d.ts", "data/base.json", ":/data/base.json"}) {
        INFO(name.toStdString());
        CHECK(room.get(u'/' + name).status == Status::NotFound);
        CHECK(room.ask({.target = phone.targetOf("x/" + name)})->value().status ==
              Status::NotFound);
    }
}

TEST_CASE("a pack's own picture goes as a thumbnail, and only to a seated phone") {
    rules::Setup setup = seeded(2, 1);
    setup.first = 0;
    const io::SharedPack pack = io::loadPack(io::examplePackPath);
    const auto own = std::ranges::find_if(pack->cardFaces,
                                          [](const io::Face& face) { return face.picture != ""; });
    setup.stack.cards[rules::Deck::Food] = {
        static_cast<rules::CardId>(own - pack->cardFaces.begin())};
    Room room{matchOf(setup, pack)};
    const Phone phone = Phone::seated(room, 0);
    phone.tap("Food");
    const QString name =
        phone.view().value("hand").toArray().last()[u"face"].toObject()["picture"].toString();
    CHECK(room.ask({.target = phone.targetOf(name)})->value().body ==
          "thumbnail of " + own->names.in("en").toUtf8());
    CHECK(room.ask({.target = Phone{room, 1}.targetOf(name)})->value().status == Status::Forbidden);
}

TEST_CASE("a name reaches a phone as data, and never as part of the page") {
    io::Match match = freshMatch();
    match.company.players[0].name = R"(<b>"%1"</b>\)";
    Room room{match};
    const Phone phone{room, 0};
    CHECK(phone.view().value("claim") == R"(I am <b>"%1"</b>\)");
    CHECK(phone.look().type == "application/json");
    CHECK(room.get(u'/' + phone.key).body == room.get(u'/' + Phone{room, 1}.key).body);
}

TEST_CASE("a flood is refused, and takes nothing from a seated phone") {
    Room room;
    const Phone phone = Phone::seated(room, 0);
    room.clock.advance(std::chrono::seconds{1});
    for (int request = 0; request < Site::maxRequestsPerSecond; ++request) {
        REQUIRE(room.get("/nothing").status == Status::NotFound);
    }
    CHECK(room.get("/page.js").status == Status::TooManyRequests);
    CHECK(phone.tap("Food") == Status::NoContent);
    room.clock.advance(std::chrono::seconds{1});
    CHECK(room.get("/page.js").status == Status::Ok);
}

TEST_CASE("a seat can have only a few requests held") {
    Room room;
    const Phone phone = Phone::seated(room, 0);
    const auto oldest = phone.watch();
    for (std::size_t more = 1; more < Site::maxHeldPerSeat; ++more) {
        phone.watch();
    }
    CHECK_FALSE(oldest->has_value());
    const auto newest = phone.watch();
    CHECK(oldest->value().status == Status::TooManyRequests);
    phone.tap("Food");
    CHECK(newest->value().status == Status::Ok);
}

TEST_CASE("a tap that makes no sense changes nothing") {
    Room room;
    const Phone phone = Phone::seated(room, 0);
    for (const char* tap : {"", "[]", "{", R"({"decision": 1, "offer": "hint"})", "\xff"}) {
        CHECK(phone.send(tap) == Status::BadRequest);
    }
    for (const char* offer : {"", "start", "throw", "undo", "hide"}) {
        const QJsonObject tap{{"decision", phone.view().value("decision")}, {"offer", offer}};
        CHECK(phone.send(QJsonDocument{tap}.toJson().toStdString()) == Status::Conflict);
    }
    CHECK(room.moves() == 0);
}

TEST_CASE("requests keep their properties on the stored fuzzer inputs") {
    int moves = 0;
    for (const QFileInfo& input :
         QDir{sourcePath("tests/fuzz/inputs/phone")}.entryInfoList(QDir::Files)) {
        moves += fuzz::checkPhoneRequests(bytesOf(input.filePath()).toStdString());
    }
    CHECK(moves > 0); // or they would lead the fuzzer nowhere
}
