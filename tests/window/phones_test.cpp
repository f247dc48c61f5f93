#include "driver.hpp"
#include "phone/seating.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/waiting.hpp"
#include "window/phones/table_phones.hpp"
#include "window/shell/options.hpp"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>

using namespace nevasca;
using namespace nevasca::test;

namespace {

/// Asks what the page asks, over loopback.
struct Handset {
    /// The status is 0 if nothing is listening.
    std::pair<int, QJsonObject> ask(const QString& name,
                                    const std::optional<QByteArray>& body = {}) const {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        QNetworkRequest request{QUrl{link + u'/' + name + "?pass=" + pass}};
        request.setHeader(QNetworkRequest::ContentTypeHeader, "text/plain");
        QNetworkReply* reply = body ? network.post(request, *body) : network.get(request);
        waitUntil([reply] { return reply->isFinished(); });
        settle();
        return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                QJsonDocument::fromJson(reply->readAll()).object()};
    }
    int status() const { return ask("view").first; }
    QJsonObject view() const { return ask("view").second; }
    int tap(const QString& offer) const {
        const QJsonObject message{{"decision", view().value("decision")}, {"offer", offer}};
        return ask("tap", QJsonDocument{message}.toJson()).first;
    }

    QString link;
    QString pass = phone::newSecret();
};

const char* const drawingFood = R"({"type":"draw","deck":"food"})";

/// Those of the codes on show, as a screen reader has them.
QStringList linksOnShow(const Driver& driver) {
    return driver.everythingReadable().split(u'\n').filter(QRegularExpression{"^http://"});
}

/// Takes the first code on show.
Handset joinFrom(const Driver& driver) {
    Handset handset{linksOnShow(driver).value(0)};
    REQUIRE(handset.ask("claim", QByteArray{}).first == 204);
    return handset;
}

void openPhones(Driver& driver) {
    driver.click("Menu");
    driver.click("Use phones");
}

/// Ana is about to draw, and the codes are on show.
void startWithCodes(Driver& driver, int players = 2) {
    rules::Setup setup = seeded(players, 1);
    setup.first = 0;
    driver.start(matchOf(setup));
    openPhones(driver);
}

bool tells(const Driver& driver, const QString& text) {
    return driver.everythingReadable().contains(text);
}

} // namespace

TEST_CASE("phones join from the set-up, and the game begins with no click") {
    Driver driver;
    driver.click("New game");
    driver.click("Use phones");
    REQUIRE(linksOnShow(driver).size() == 2);
    const Handset first = joinFrom(driver);
    CHECK(tells(driver, "Has joined"));
    CHECK(linksOnShow(driver).size() == 1);
    const Handset second = joinFrom(driver);
    CHECK(driver.window().sheet() == nullptr);
    driver.wait(1000);
    CHECK((driver.table().toAct() == 0 ? first : second).tap(drawingFood) == 204);
    CHECK(driver.moves() == 1);
    CHECK_FALSE(driver.showsHand());
}

TEST_CASE("a phone can put the codes away, and whoever has not joined keeps the mouse") {
    Driver driver;
    startWithCodes(driver);
    const Handset ana = joinFrom(driver);
    CHECK(ana.tap(drawingFood) == 409);
    CHECK(ana.tap("start") == 204);
    CHECK(driver.screen().game().phones() == rules::SeatSet{0});
    CHECK(ana.tap(drawingFood) == 204);

    driver.click("Menu");
    CHECK(ana.tap("start") == 409); // it closes no other sheet
}

TEST_CASE("the table says that a phone is away, and its seat can go back to the mouse") {
    Driver driver;
    startWithCodes(driver);
    const Handset ana = joinFrom(driver);
    driver.click("Play");
    CHECK_FALSE(tells(driver, "not answering"));
    driver.wait(21'000);
    driver.wait(600'000);
    REQUIRE(tells(driver, "Ana's phone is not answering"));
    driver.click("Play by mouse");
    CHECK_FALSE(tells(driver, "not answering"));
    CHECK(ana.view().value("heading") == "Your cards are back at the table");
    driver.give(rules::Draw{rules::Deck::Food});
    CHECK(driver.showsHand());
}

TEST_CASE("turning phones off closes the socket, and Continue does not open it") {
    Driver driver;
    startWithCodes(driver);
    const Handset ana = joinFrom(driver);
    driver.click("Turn phones off");
    CHECK(ana.status() == 0);
    CHECK(isEmpty(driver.screen().game().phones()));
    driver.window().run(window::MenuOption::Title);
    driver.click("Continue");
    CHECK(ana.status() == 0);
}

TEST_CASE("after a restart, Continue brings a phone back to its seat and decision") {
    const QTemporaryDir home;
    std::optional<Driver> driver{std::in_place, home.path()};
    startWithCodes(*driver);
    const Handset ana = joinFrom(*driver);
    driver->click("Play");
    REQUIRE(ana.tap(drawingFood) == 204);
    const QJsonObject before = ana.view();

    driver.emplace(home.path());
    CHECK(ana.status() == 0);
    SECTION("at the same address") {
        driver->click("Continue");
        CHECK(driver->window().sheet() == nullptr);
        CHECK(ana.view().value("hand") == before["hand"]);
        CHECK(ana.view().value("prompt") == before["prompt"]);
        driver->wait(1000);
        CHECK(ana.tap(drawingFood) == 204);
    }
    SECTION("or shows new codes, if another program has taken the port") {
        QTcpServer other;
        REQUIRE(other.listen(QHostAddress::LocalHost, static_cast<quint16>(QUrl{ana.link}.port())));
        driver->click("Continue");
        CHECK(linksOnShow(*driver).size() == 2);
        CHECK(tells(*driver, "must scan its code again"));
    }
}

TEST_CASE(
    "phones last through a rematch, the title screen and a new game, and keep the screen on") {
    Driver driver;
    driver.click("New game");
    driver.click("Use phones");
    CHECK(driver.wakeLocks == 0);
    joinFrom(driver);
    const Handset second = joinFrom(driver);
    driver.window().run(window::MenuOption::Rematch);
    CHECK(second.view().value("seat") == 1);
    CHECK(driver.wakeLocks == 1);

    driver.window().run(window::MenuOption::Title);
    CHECK(second.view().value("heading") == "Waiting for the next game");
    CHECK(driver.wakeLocks == 0);

    driver.window().run(window::MenuOption::NewGame);
    driver.click(GENERATE("Start the game", "Use phones"));
    CHECK(driver.window().sheet() == nullptr);
    CHECK(second.view().value("seat") == 1);
    CHECK(driver.wakeLocks == 1);
}

TEST_CASE("a phone starts the rematch, unless someone is busy at the table") {
    Driver driver;
    startWithCodes(driver);
    const Handset ana = joinFrom(driver);
    driver.open(playedMatch(2, 1));
    CHECK(driver.wakeLocks == 0);
    driver.window().run(window::MenuOption::Rules);
    CHECK(ana.tap("rematch") == 409);
    driver.goBack();
    CHECK(ana.tap("rematch") == 204);
    driver.wait(1);
    CHECK(driver.moves() == 0);
}

TEST_CASE("one press at the table moves a seat to another browser") {
    Driver driver;
    startWithCodes(driver);
    const Handset old = joinFrom(driver);
    driver.click("Play");
    const Handset fresh{old.link};
    fresh.ask("claim", QByteArray{});
    REQUIRE(tells(driver, "asks for Ana's cards"));
    driver.click("Allow");
    CHECK(old.view().value("heading") == "Your cards have moved");
    CHECK(fresh.view().value("kind") == "forwarding");
}

TEST_CASE("if nobody arrives, the sheet says what to check") {
    Driver driver;
    startWithCodes(driver);
    CHECK_FALSE(tells(driver, "If a phone cannot join"));
    driver.wait(static_cast<int>(window::TablePhones::timeToArrive.count()));
    CHECK(tells(driver, "If a phone cannot join"));
}

TEST_CASE("with no network, the table says so and plays on") {
    Driver driver;
    driver.window().sessions().phones().confineTo({});
    startWithCodes(driver);
    CHECK(tells(driver, "not on a home network"));
    driver.window().sessions().phones().confineTo({{"127.0.0.1"}});
    driver.click("Try again");
    CHECK(linksOnShow(driver).size() == 2);
}

#ifdef Q_OS_LINUX // others have only one loopback address
TEST_CASE("the table can move to another of its addresses") {
    Driver driver;
    driver.window().sessions().phones().confineTo({{"127.0.0.1", "127.0.0.2"}});
    startWithCodes(driver);
    const Handset early{linksOnShow(driver).value(0)};
    driver.click("127.0.0.2");
    CHECK(early.status() == 0);
    CHECK(startsWith(joinFrom(driver).link, "http://127.0.0.2:"));
}

TEST_CASE("when the computer's address changes, the table shows new codes") {
    Driver driver;
    startWithCodes(driver);
    joinFrom(driver);
    driver.click("Play");
    driver.window().sessions().phones().confineTo({});
    driver.wait(10'000);
    CHECK(driver.window().sheet() == nullptr); // the Wi-Fi may only have blinked
    driver.window().sessions().phones().confineTo({{"127.0.0.2"}});
    driver.wait(5'000);
    settle();
    CHECK(startsWith(joinFrom(driver).link, "http://127.0.0.2:"));
}
#endif

TEST_CASE("the flag gives the link of each person's seat, and needs a table and a local address") {
    Driver driver;
    QStringList printed;
    driver.window().sessions().phones().confineTo(
        {{"127.0.0.1"}, [&](const QStringList& links) { printed = links; }});
    io::Match match = matchOf(seeded(3, 1));
    match.company.players[1].kind = io::PlayerKind::Easy;
    driver.start(match);
    REQUIRE(printed == linksOnShow(driver));
    REQUIRE(printed.size() == 2);
    CHECK(Handset{printed[1]}.view().value("claim") == "I am Caio");

    CHECK(isEmpty(window::readOptions({"nevasca", "--phones", "127.0.0.1", "a.nevasca"}).error));
    CHECK(contains(window::readOptions({"nevasca", "--phones", "127.0.0.1"}).error, "--players"));
    for (const QString address : {"", "0.0.0.0", "203.0.113.7", "kitchen"}) {
        CHECK(
            contains(window::readOptions({"nevasca", "--players", "2", "--phones", address}).error,
                     "home network"));
    }
}
