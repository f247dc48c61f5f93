#include "phone/site.hpp"

#include "io/json/field.hpp"
#include "phone/network.hpp"
#include "phone/notices.hpp"
#include "words/contexts.hpp"

#include <QCryptographicHash>
#include <QUrlQuery>

namespace nevasca::phone {

using rules::Seat;

namespace {

constexpr const char* jsonType = "application/json";

/// The ETag is a hash of the view: a counter would reveal other players' secret moves.
Response responseOf(const QByteArray& view, Status status = Status::Ok) {
    return {status, jsonType, view,
            QCryptographicHash::hash(view, QCryptographicHash::Sha1).toHex().left(16)};
}

Response refusal(const QString& why) {
    return {Status::Conflict, "text/plain; charset=utf-8", why.toUtf8()};
}

bool owns(const Guest* guest, const QString& pass) {
    return guest != nullptr && matchesSecret(pass, guest->pass);
}

} // namespace

Site::Site(play::GameController& game, const Artwork& artwork, play::Clock& clock,
           const Seating& seating)
    : artwork_(artwork), clock_(clock), address_(seating.address), port_(seating.port),
      sitting_(seating.sitting), guests_(clock), page_(artwork), second_(clock),
      publishing_(clock) {
    setGame(&game);
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        Guest* guest = guests_.at(seat);
        if (guest != nullptr && !seating.places[seat].key.isEmpty()) {
            guest->key = seating.places[seat].key;
            guest->pass = seating.places[seat].pass;
        }
    }
    seatPhones();
}

void Site::setGame(play::GameController* game) {
    if (game_ != nullptr) {
        game_->disconnect(this);
    }
    game_ = game;
    pictures_.clear();
    guests_.seatAfresh(game != nullptr ? game->match().company.players : std::vector<io::Player>{});
    if (game != nullptr) {
        ++sitting_;
        connect(game, &play::GameController::changed, this, &Site::publishSoon);
        connect(game, &play::GameController::matchChanged, this, [this] {
            if (guests_.follow(game_->match().company.players)) {
                noteSeating();
            }
        });
    }
    seatPhones();
    publishSoon();
}

void Site::close(Farewell why) {
    for (const Held& held : std::exchange(held_, {})) {
        held.reply(responseOf(farewellView(why),
                              why == Farewell::TableClosed ? Status::Ok : Status::NotFound));
    }
}

QString Site::authority() const {
    const bool isV6 = address_.protocol() == QAbstractSocket::IPv6Protocol;
    return QString{isV6 ? "[%1]:%2" : "%1:%2"}.arg(address_.toString(), QString::number(port_));
}

Seating Site::seating() {
    Seating seating{address_, port_, sitting_};
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (const Guest* guest = guests_.at(seat)) {
            seating.places[seat] = {guest->key, guest->pass};
        }
    }
    return seating;
}

QString Site::link(Seat seat) {
    const Guest* guest = guests_.at(seat);
    return guest == nullptr ? QString{} : QString{"http://" + authority() + u'/' + guest->key};
}

Site::Presence Site::presence(Seat seat) {
    const Guest* guest = guests_.at(seat);
    const bool isAbout = guest != nullptr && guest->lastHeard.isRunning();
    if (guest == nullptr || !guest->hasPhone()) {
        return isAbout ? Presence::Scanned : Presence::AtMouse;
    }
    return isAbout ? Presence::Here : Presence::Away;
}

std::optional<Site::Asking> Site::asking() {
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        const Guest* guest = guests_.at(seat);
        if (guest != nullptr && !guest->askingPass.isEmpty()) {
            const Guest* other = guests_.otherOn(*guest, guest->askingPass, guest->askingPeer);
            return Asking{seat, other != nullptr ? other->seat : std::nullopt};
        }
    }
    return std::nullopt;
}

void Site::settle(const Asking& asking, bool allowed) {
    Guest& guest = *guests_.at(asking.seat);
    const QString pass = std::exchange(guest.askingPass, {});
    if (allowed) {
        guests_.renewLink(guest, Farewell::Moved);
        guest.pass = pass;
        hearFrom(guest);
    } else {
        guest.refusedPass = pass;
    }
    noteSeating();
}

/// Checking Host defeats DNS rebinding, and checking Origin defeats cross-site requests.
bool Site::isOurs(const Request& request) const {
    const bool isOurName =
        request.host == authority().toStdString() ||
        (address_.isLoopback() && request.host == "localhost:" + std::to_string(port_));
    return isOurName && (request.origin.empty() || request.origin == "http://" + request.host);
}

bool Site::isWithinRate(const QString& asker) {
    if (!second_.isRunning()) {
        second_.start(std::chrono::seconds{1}, [this] { requests_.clear(); });
    }
    return ++requests_[asker] <= maxRequestsPerSecond;
}

void Site::answer(const Request& request, const QHostAddress& peer, const Reply& reply) {
    const QString target = QString::fromLatin1(request.target);
    const QString path = target.section(u'?', 0, 0);
    const QUrlQuery query{target.section(u'?', 1)};
    const QString key = path.startsWith(u'/') ? path.section(u'/', 1, 1) : QString{};
    const QString name = path.section(u'/', 2);
    Guest* guest = guests_.withKey(key);
    const Visit visit{key, query.queryItemValue("pass"), query.queryItemValue("seen").toLatin1(),
                      peer};
    const bool isOwner = owns(guest, visit.pass);
    const bool gets = request.method == Request::Method::Get;

    if (!isLocal(peer)) {
        reply({Status::Forbidden});
        return;
    }
    if (!isWithinRate(isOwner ? key : peer.toString())) {
        reply({Status::TooManyRequests});
    } else if (!isOurs(request)) {
        reply({Status::WrongHost});
    } else if (!isSecret(key)) {
        reply((gets ? page_.find(path) : std::nullopt).value_or(Response{Status::NotFound}));
    } else if (gets && name.isEmpty()) {
        Response document = Page::document(); // even for an expired link, which the page explains
        document.status = guest != nullptr ? Status::Ok : Status::NotFound;
        reply(document);
    } else if (guest == nullptr) {
        reply(viewFor(visit));
    } else if (gets && name == "view") {
        watch(visit, reply);
    } else if (!guest->seat) {
        reply(refusal(PhoneText::tr("The table had already moved on.")));
    } else if (!gets && name == "claim") {
        reply(claim(*guest, visit));
    } else if (!isOwner) {
        reply({Status::Forbidden});
    } else if (gets) {
        reply(picture(name));
    } else {
        reply(name == "tap" ? take(*guest->seat, request.body) : Response{Status::NotFound});
    }
}

Response Site::viewFor(const Visit& visit) {
    const Guest* guest = guests_.withKey(visit.key);
    if (guest == nullptr) {
        const Guests::OldLink old = guests_.oldLink(visit.key);
        const bool isNewHolder =
            old.why == Farewell::Moved && owns(guests_.withKey(old.nextKey), visit.pass);
        return responseOf(isNewHolder ? forwardingView(old.nextKey) : farewellView(old.why),
                          Status::NotFound);
    }
    if (!guest->seat) {
        return responseOf(waitingView(*guest, game_ != nullptr));
    }
    const play::Scene scene = game_->scene(guest->seat);
    return responseOf(
        owns(guest, visit.pass)
            ? seatView(scene, {artwork_, sitting_, inviting_})
            : invitationView(*guest, visit.pass, scene.cabins[*guest->seat], artwork_));
}

void Site::watch(const Visit& visit, const Reply& reply) {
    Guest& guest = *guests_.withKey(visit.key);
    const bool isOwner = owns(&guest, visit.pass);
    if (isOwner) {
        guest.peer = visit.peer;
    }
    if (isOwner || !guest.hasPhone()) {
        hearFrom(guest);
    }
    if (const Response view = viewFor(visit); view.tag != visit.seen) {
        reply(view);
        return;
    }
    const auto letGo = [this](std::list<Held>::iterator held, Status status) {
        const Reply waiting = held->reply;
        held_.erase(held);
        waiting({status});
    };
    // The owner's requests are counted apart, so that nobody else can crowd them out.
    const auto isAlike = [&](const Held& held) {
        return held.visit.key == visit.key && owns(&guest, held.visit.pass) == isOwner;
    };
    if (std::cmp_equal(std::ranges::count_if(held_, isAlike), maxHeldPerSeat)) {
        letGo(std::ranges::find_if(held_, isAlike), Status::TooManyRequests);
    }
    const auto held = held_.insert(held_.end(), {visit, reply, play::Timer{clock_}});
    held->limit.start(heartbeat, [=] { letGo(held, Status::NoContent); });
}

/// The phone makes its own pass, so it can claim again if the answer is lost.
Response Site::claim(Guest& guest, const Visit& visit) {
    if (!isSecret(visit.pass)) {
        return {Status::BadRequest};
    }
    if (owns(&guest, visit.pass)) {
        return {Status::NoContent};
    }
    if (!guest.hasPhone() && guests_.otherOn(guest, visit.pass, visit.peer) == nullptr) {
        guest.pass = visit.pass;
        guest.peer = visit.peer;
        guest.askingPass.clear();
        hearFrom(guest);
        noteSeating();
        return {Status::NoContent};
    }
    // The first to ask keeps its place, so that the table allows the phone that it means to.
    if (guest.askingPass.isEmpty() && visit.pass != guest.refusedPass) {
        guest.askingPass = visit.pass;
        guest.askingPeer = visit.peer;
        publishSoon();
        emit presenceChanged();
    }
    return {visit.pass == guest.askingPass ? Status::NoContent : Status::Forbidden};
}

Response Site::take(Seat seat, const std::string& tap) {
    QString decision;
    QString name;
    try {
        const io::Node root = io::parseJson(tap);
        const io::Field fields{root, io::Reading::Exact};
        decision = fields["decision"].text(maxBodyBytes);
        name = fields["offer"].text(maxBodyBytes);
    } catch (const io::Error&) {
        return {Status::BadRequest};
    }
    const play::Scene scene = game_->scene(seat);
    const bool isCurrent = decision == decisionName(scene, sitting_);
    if (isCurrent && inviting_ && name == startOffer) {
        emit startAsked();
        return {Status::NoContent};
    }
    if (isCurrent && name == rematchOffer && scene.table.phase == rules::Phase::Over) {
        return startRematch()
                   ? Response{Status::NoContent}
                   : refusal(PhoneText::tr("Someone is using the table. Ask them for a rematch."));
    }
    if (isCurrent && name == putAwayOffer) {
        game_->act(play::Request::PutBack, seat);
        return {Status::NoContent};
    }
    const play::Offer* offer = isCurrent ? findOffer(scene, name) : nullptr;
    if (offer == nullptr) {
        return refusal(PhoneText::tr("The table had already moved on."));
    }
    return game_->act(offer->gesture, seat) ? Response{Status::NoContent} : refusal(tooQuick());
}

Response Site::picture(const QString& name) {
    const io::CardPack& pack = *game_->match().pack;
    if (!pictures_.contains(name)) {
        const std::optional<words::Subject> subject = findPicture(pack, sitting_, name);
        if (!subject) {
            return {Status::NotFound};
        }
        pictures_.insert(name, artwork_.thumbnailOf(pack, *subject));
    }
    return {.type = "image/jpeg", .body = pictures_[name], .cacheable = true};
}

void Site::release(Seat seat) {
    if (Guest* guest = guests_.at(seat)) {
        guests_.renewLink(*guest, Farewell::BackToMouse);
        noteSeating();
    }
}

void Site::setInviting(bool inviting) {
    inviting_ = inviting;
    publishSoon();
}

void Site::hearFrom(Guest& guest) {
    const bool wasAbout = guest.lastHeard.isRunning();
    guest.lastHeard.start(heartbeat * 3 / 2, [this] { emit presenceChanged(); });
    if (!wasAbout) {
        emit presenceChanged();
    }
}

void Site::seatPhones() {
    rules::SeatSet claimed;
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (const Guest* guest = guests_.at(seat); guest != nullptr && guest->hasPhone()) {
            claimed.insert(seat);
        }
    }
    if (game_ != nullptr && claimed != game_->phones()) {
        game_->setPhones(claimed);
    }
}

void Site::noteSeating() {
    seatPhones();
    publishSoon();
    emit seatingChanged();
    emit presenceChanged();
}

/// One move changes the scenes several times, and only the last is worth sending.
void Site::publishSoon() {
    if (!publishing_.isRunning()) {
        publishing_.start({}, [this] { publish(); });
    }
}

void Site::publish() {
    std::erase_if(held_, [this](const Held& held) {
        const Response view = viewFor(held.visit);
        const bool isNews = view.tag != held.visit.seen;
        if (isNews) {
            held.reply(view);
        }
        return isNews;
    });
}

} // namespace nevasca::phone

#include "moc_site.cpp"
