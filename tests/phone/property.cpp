#include "phone/property.hpp"

#include "phone/plain_artwork.hpp"
#include "phone/site.hpp"
#include "support/manual_clock.hpp"
#include "support/random_play.hpp"

#include <QJsonDocument>
#include <QJsonObject>

namespace nevasca::fuzz {

using namespace phone;

namespace {

void require(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

io::Match firstSeatToPlay() {
    rules::Setup setup = test::seeded(3, 1);
    setup.first = 0;
    io::Match match = test::matchOf(setup);
    match.company.hints = false; // they would start a thread
    return match;
}

} // namespace

int checkPhoneRequests(std::string_view bytes) {
    // The stored inputs know the first seat's key and pass, and the others' keys alone.
    const auto secret = [](char digit) { return QString{32, QChar::fromLatin1(digit)}; };
    const Seating seating{
        QHostAddress{QHostAddress::LocalHost},
        8000,
        0,
        {{{{secret('a'), secret('1')}, {secret('b')}, {secret('c'), newSecret()}}}}};
    static const io::Match match = firstSeatToPlay();
    const test::PlainArtwork artwork;
    test::ManualClock clock;
    play::GameController controller{match, play::GameController::Start::SavedGame, clock};
    controller.setPace({.factor = 0});
    controller.setPaused(false);
    Site site{controller, artwork, clock, seating};
    const auto moves = [&] { return std::ssize(controller.match().game.record().moves); };

    auto parsed = parseRequest(bytes);
    for (; std::holds_alternative<Request>(parsed); parsed = parseRequest(bytes)) {
        const Request& request = std::get<Request>(parsed);
        require(request.length <= maxHeadBytes + maxBodyBytes, "a request is within the limits");
        const auto alone = parseRequest(bytes.substr(0, request.length));
        require(std::holds_alternative<Request>(alone) &&
                    std::get<Request>(alone).body == request.body,
                "a request does not depend on what follows it");
        bytes.remove_prefix(request.length);

        const bool hasPass = QByteArray::fromPercentEncoding(request.target.c_str())
                                 .contains(secret('1').toLatin1());
        const bool needsPass = controller.match().game.table().toAct() != 1;
        const auto before = moves();
        int answers = 0;
        site.answer(request, seating.address, [&](const Response& response) {
            ++answers;
            const int shown = QJsonDocument::fromJson(response.body).object()["seat"].toInt(-1);
            require(hasPass || shown != 0, "a hand is sent only for its pass");
            require(shown != 2, "a key alone shows no hand");
        });
        clock.advance(Site::heartbeat);
        require(answers == 1, "a request gets one answer");
        require(hasPass || !needsPass || moves() == before, "a move needs its seat's pass");
    }
    require(!std::holds_alternative<Incomplete>(parsed) ||
                bytes.size() < maxHeadBytes + maxBodyBytes,
            "a request that is too long is refused");
    return static_cast<int>(moves());
}

} // namespace nevasca::fuzz
