#include "phone/room.hpp"

#include <QJsonDocument>

namespace nevasca::test {

using phone::Request;
using phone::Response;
using phone::Status;

io::Match freshMatch(int players, std::uint64_t seed) {
    rules::Setup setup = seeded(players, seed);
    setup.first = 0;
    return matchOf(setup);
}

Room::Room(io::Match match, const phone::Seating& seating)
    : controller(std::move(match), play::GameController::Start::SavedGame, clock),
      site(controller, artwork, clock, seating) {
    controller.setPace({.factor = 0});
    controller.setPaused(false);
}

std::shared_ptr<std::optional<Response>> Room::ask(Request request, const QString& peer) {
    if (request.host.empty()) {
        request.host = "127.0.0.1:8000";
    }
    auto answer = std::make_shared<std::optional<Response>>();
    site.answer(request, QHostAddress{peer}, [answer](const Response& given) { *answer = given; });
    clock.advance({});
    return answer;
}

Response Room::get(const QString& target) { return ask({.target = target.toStdString()})->value(); }

Phone::Phone(Room& where, rules::Seat seat)
    : room(&where), key(where.site.link(seat).section(u'/', -1)) {}

Phone Phone::seated(Room& where, rules::Seat seat) {
    Phone phone{where, seat};
    phone.claim();
    return phone;
}

std::string Phone::targetOf(const QString& name) const {
    return QString{"/%1/%2?pass=%3"}.arg(key, name, pass).toStdString();
}

Status Phone::claim() const {
    return room->ask({Request::Method::Post, targetOf("claim")})->value().status;
}

Response Phone::look() const { return room->ask({.target = targetOf("view")})->value(); }

QJsonObject Phone::view() const { return QJsonDocument::fromJson(look().body).object(); }

std::shared_ptr<std::optional<Response>> Phone::watch() const {
    return room->ask({.target = targetOf("view") + "&seen=" + look().tag.toStdString()});
}

std::vector<QJsonObject> Phone::offers() const {
    const QJsonObject shown = view();
    std::vector<QJsonObject> open;
    const auto add = [&](const QJsonArray& some) {
        for (const auto& offer : some) {
            if (offer[u"reason"].toString().isEmpty()) {
                open.push_back(offer.toObject());
            }
        }
    };
    add(shown["choices"].toArray());
    add(shown["tools"].toArray());
    for (const auto& deck : shown["decks"].toArray()) {
        add(QJsonArray{deck.toObject()["draw"]});
    }
    for (const auto& held : shown["hand"].toArray()) {
        add(held.toObject()["uses"].toArray());
    }
    return open;
}

std::string Phone::tapOn(const QString& label) const {
    for (const QJsonObject& offer : offers()) {
        if (offer["label"] == label) {
            const QJsonObject tap{{"decision", view().value("decision")}, {"offer", offer["name"]}};
            return QJsonDocument{tap}.toJson().toStdString();
        }
    }
    throw std::logic_error("no such offer: " + label.toStdString());
}

Status Phone::send(const std::string& tap) const {
    room->clock.advance(play::InputPolicy::handOverTime);
    return room->ask({.method = Request::Method::Post, .target = targetOf("tap"), .body = tap})
        ->value()
        .status;
}

} // namespace nevasca::test
