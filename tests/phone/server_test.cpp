#include "phone/host.hpp"
#include "phone/room.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUrl>

using namespace nevasca;
using namespace nevasca::phone;
using namespace nevasca::test;

namespace {

/// The deadline is only there so that a failure ends.
bool eventually(const std::function<bool()>& holds) {
    for (const QDeadlineTimer deadline{30'000}; !holds() && !deadline.hasExpired();) {
        QCoreApplication::processEvents();
    }
    return holds();
}

struct Peer {
    explicit Peer(quint16 port, const QByteArray& bytes = {}) {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, port);
        eventually([this] { return isOpen() || isClosed(); });
        if (!bytes.isEmpty()) {
            socket.write(bytes);
        }
    }

    bool isOpen() const { return socket.state() == QAbstractSocket::ConnectedState; }
    bool isClosed() const { return socket.state() == QAbstractSocket::UnconnectedState; }
    bool hears(const QByteArray& bytes) {
        eventually([&] { return heard.append(socket.readAll()).contains(bytes) || isClosed(); });
        return heard.contains(bytes);
    }

    QTcpSocket socket;
    QByteArray heard;
};

/// Answers with the target and the body; holds `/hold`, and has a megabyte at `/large`.
struct Echo {
    ManualClock clock;
    int requests = 0;
    std::vector<Reply> held;
    HttpServer server{
        QHostAddress{QHostAddress::LocalHost}, 0, clock,
        [this](const Request& request, const QHostAddress& /*peer*/, const Reply& reply) {
            ++requests;
            if (request.target == "/hold") {
                held.push_back(reply);
            } else {
                reply({.body = request.target == "/large"
                                   ? QByteArray(1'000'000, 'x')
                                   : QByteArray::fromStdString(request.target + request.body)});
            }
        }};
};

QByteArray requestFor(const QByteArray& target, const QByteArray& host = "h") {
    return "GET " + target + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n";
}

} // namespace

TEST_CASE("a request is incomplete until its last byte") {
    const std::string bytes = "POST /a HTTP/1.1\r\nhost: h\r\nContent-Length: 2\r\n\r\nhi";
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        CHECK(std::holds_alternative<Incomplete>(parseRequest(bytes.substr(0, length))));
    }
    const auto request = std::get<Request>(parseRequest(bytes + "GET"));
    CHECK(request.body == "hi");
    CHECK(request.length == bytes.size());
}

TEST_CASE("a bad or oversized request is refused at once, and its connection closed") {
    const auto [status, bytes] = GENERATE(table<QByteArray, QByteArray>({
        {"400", "\x16\x03\x01 hello\r\n\r\n"},
        {"400", "GET / HTTP/1.1\r\n\r\n"},
        {"400", "GET / HTTP/1.1\r\nHost: a\r\nHost: b\r\n\r\n"},
        {"400", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n"},
        {"405", "PUT / HTTP/1.1\r\nHost: a\r\n\r\n"},
        {"411", "POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n"},
        {"413", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 1025\r\n\r\n"},
        {"431", "GET /" + QByteArray(maxHeadBytes, 'a')},
        {"431", "GET / HTTP/1.1\r\n" + QByteArray{"A: b\r\n"}.repeated(1400)},
    }));
    INFO(bytes.left(80).toStdString());
    Echo echo;
    Peer peer{echo.server.port(), bytes};
    CHECK(peer.hears("HTTP/1.1 " + status));
    CHECK(eventually([&] { return peer.isClosed(); }));
    CHECK(echo.requests == 0);
}

TEST_CASE(
    "requests on one connection are answered in order, under a policy of no outside requests") {
    Echo echo;
    Peer peer{echo.server.port(), requestFor("/hold") + requestFor("/second")};
    REQUIRE(eventually([&] { return !echo.held.empty(); }));
    echo.held.front()({.body = "/first"});
    REQUIRE(peer.hears("/second"));
    CHECK(contains(peer.heard.left(peer.heard.indexOf("/second")), "/first"));
    CHECK(contains(peer.heard, "Content-Security-Policy: default-src 'none'"));
}

TEST_CASE("a peer that stalls is dropped, and others are served meanwhile") {
    constexpr int asked = 200;
    Echo echo;
    Peer halfSent{echo.server.port(), "GET / HT"};
    Peer deaf{echo.server.port()};
    deaf.socket.setReadBufferSize(1);
    deaf.socket.write(requestFor("/large").repeated(asked));
    Peer waiting{echo.server.port(), requestFor("/hold")};
    Peer other{echo.server.port()};
    for (int round = 0; round < asked; ++round) {
        other.socket.write(requestFor('/' + QByteArray::number(round) + '.'));
        REQUIRE(other.hears('/' + QByteArray::number(round) + '.'));
    }
    CHECK(echo.requests < asked + asked / 2); // the deaf one's answers did not pile up

    echo.clock.advance(HttpServer::patience);
    CHECK(eventually([&] { return halfSent.isClosed(); }));
    echo.held.at(0)({.body = "at last"});
    CHECK(waiting.hears("at last"));
}

TEST_CASE("when connections run out, the idlest gives way and a waiting phone does not") {
    Echo echo;
    Peer waiting{echo.server.port(), requestFor("/hold")};
    REQUIRE(eventually([&] { return !echo.held.empty(); }));
    std::deque<Peer> idle;
    for (int count = 1; count < HttpServer::maxConnections; ++count) {
        REQUIRE(idle.emplace_back(echo.server.port(), requestFor("/hello")).hears("/hello"));
    }
    CHECK(Peer{echo.server.port(), requestFor("/new")}.hears("/new"));
    CHECK(eventually([&] { return idle.front().isClosed(); }));
    CHECK(idle[1].isOpen());
    CHECK(waiting.isOpen());
}

TEST_CASE("an answer for a peer that has gone is dropped") {
    auto echo = std::make_unique<Echo>();
    Peer peer{echo->server.port(), requestFor("/hold")};
    REQUIRE(eventually([&] { return !echo->held.empty(); }));
    const Reply late = echo->held.front();
    echo.reset();
    late({.body = "late"});
    CHECK_FALSE(peer.hears("late"));
}

TEST_CASE("a table's socket is open only while phones are on, and opens again in the same place") {
    const PlainArtwork artwork;
    ManualClock clock;
    play::GameController controller{freshMatch(), play::GameController::Start::SavedGame, clock};
    std::optional<Host> host;
    host.emplace(controller, artwork, clock, Seating{QHostAddress{QHostAddress::LocalHost}});
    const Seating seating = host->site().seating();
    const QUrl link{host->site().link(0)};
    const QByteArray request = requestFor(link.path().toUtf8(), link.authority().toUtf8());
    Peer phone{seating.port, request};
    CHECK(phone.hears("200 OK"));
    CHECK(errorFrom([&] { Host{controller, artwork, clock, seating}.site(); }).code() ==
          "cannot_listen");

    host.reset();
    CHECK(eventually([&] { return phone.isClosed(); }));
    CHECK(Peer{seating.port}.socket.error() == QAbstractSocket::ConnectionRefusedError);
    host.emplace(controller, artwork, clock, seating);
    CHECK(Peer{seating.port, request}.hears("200 OK"));
}

TEST_CASE("a table does not listen without an address of its own") {
    ManualClock clock;
    CHECK(errorFrom([&] { HttpServer{QHostAddress{}, 0, clock, {}}.port(); }).code() ==
          "not_local");
}
