#include "phone/site.hpp"

#include "io/json/field.hpp"
#include "phone/network.hpp"
#include "phone/view.hpp"
#include "words/contexts.hpp"

#include <QCryptographicHash>
#include <QUrlQuery>

namespace nevasca::phone {

using rules::Seat;

namespace {

constexpr const char* jsonType = "application/json";

Response notice(Status status, const QString& heading, const QString& text) {
    return {status, jsonType, noticeView(heading, text)};
}

Response linkIsOld() {
    return notice(Status::NotFound, PhoneText::tr("This link is no longer in use"),
                  PhoneText::tr("To hold your cards here, choose “Use phones” in the game's menu "
                                "and scan your code."));
}

Response seatIsTaken() {
    return notice(Status::Forbidden, PhoneText::tr("Another phone has this seat"),
                  PhoneText::tr("If it is yours, choose “Use phones” in the game's menu, then "
                                "“Back to the mouse”, and scan your new code."));
}

} // namespace

Site::Site(play::GameController& controller, const Artwork& artwork, play::Clock& clock,
           Seating seating)
    : controller_(controller), artwork_(artwork), clock_(clock), seating_(std::move(seating)),
      page_(artwork), second_(clock), publishing_(clock) {
    ++seating_.sitting;
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        lastHeard_.emplace_back(clock);
    }
    followCompany();
    seatPhones();
    connect(&controller, &play::GameController::changed, this, &Site::publishSoon);
    connect(&controller, &play::GameController::matchChanged, this, &Site::followCompany);
}

QString Site::authority() const {
    const bool isV6 = seating_.address.protocol() == QAbstractSocket::IPv6Protocol;
    return QString{isV6 ? "[%1]:%2" : "%1:%2"}.arg(seating_.address.toString(),
                                                   QString::number(seating_.port));
}

QString Site::link(Seat seat) const {
    const QString& key = seating_.places[seat].key;
    return key.isEmpty() ? QString{} : QString{"http://" + authority() + u'/' + key};
}

Site::Presence Site::presence(Seat seat) const {
    const bool isAbout = lastHeard_[seat].isRunning();
    if (seating_.places[seat].pass.isEmpty()) {
        return isAbout ? Presence::Scanned : Presence::AtMouse;
    }
    return isAbout ? Presence::Here : Presence::Away;
}

/// Checking Host defeats DNS rebinding, and checking Origin defeats cross-site requests.
bool Site::isOurs(const Request& request) const {
    const bool isOurName = request.host == authority().toStdString() ||
                           (seating_.address.isLoopback() &&
                            request.host == "localhost:" + std::to_string(seating_.port));
    return isOurName && (request.origin.empty() || request.origin == "http://" + request.host);
}

bool Site::isPerson(Seat seat) const {
    const auto& players = controller_.match().company.players;
    return seat < std::ssize(players) && players[seat].kind == io::PlayerKind::Human;
}

bool Site::isOwner(const Visit& visit) const {
    return matchesSecret(visit.pass, seating_.places[visit.seat].pass);
}

bool Site::isWithinRate(const QString& asker) {
    if (!second_.isRunning()) {
        second_.start(std::chrono::seconds{1}, [this] { requests_.clear(); });
    }
    return ++requests_[asker] <= maxRequestsPerSecond;
}

std::optional<Seat> Site::seatOf(const QString& key) const {
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (matchesSecret(key, seating_.places[seat].key)) {
            return seat;
        }
    }
    return std::nullopt;
}

void Site::answer(const Request& request, const QHostAddress& peer, const Reply& reply) {
    const QString target = QString::fromLatin1(request.target);
    const QString path = target.section(u'?', 0, 0);
    const QUrlQuery query{target.section(u'?', 1)};
    const QString key = path.startsWith(u'/') ? path.section(u'/', 1, 1) : QString{};
    const QString name = path.section(u'/', 2);
    const std::optional<Seat> seat = seatOf(key);
    const Visit visit{seat.value_or(0), query.queryItemValue("pass"),
                      query.queryItemValue("seen").toLatin1()};
    const bool owns = seat && isOwner(visit);
    const bool gets = request.method == Request::Method::Get;

    if (!isLocal(peer)) {
        reply({Status::Forbidden});
        return;
    }
    if (!isWithinRate(owns ? key : peer.toString())) {
        reply({Status::TooManyRequests});
    } else if (!isOurs(request)) {
        reply({Status::WrongHost});
    } else if (!isSecret(key)) {
        reply((gets ? page_.find(path) : std::nullopt).value_or(Response{Status::NotFound}));
    } else if (gets && name.isEmpty()) {
        Response document = Page::document(); // even for an expired link, which the page explains
        document.status = seat ? Status::Ok : Status::NotFound;
        reply(document);
    } else if (!seat) {
        reply(linkIsOld());
    } else if (gets && name == "view") {
        watch(visit, reply);
    } else if (!gets && name == "claim") {
        reply(claim(visit));
    } else if (!owns) {
        reply({Status::Forbidden});
    } else if (gets) {
        reply(picture(name));
    } else {
        reply(name == "tap" ? take(*seat, request.body) : Response{Status::NotFound});
    }
}

Response Site::viewFor(const Visit& visit) const {
    const bool isClaimed = !seating_.places[visit.seat].pass.isEmpty();
    if (isClaimed && !isOwner(visit)) {
        return seatIsTaken();
    }
    const play::Scene scene = controller_.scene(visit.seat);
    const QByteArray view = isClaimed ? seatView(scene, {artwork_, seating_.sitting, inviting_})
                                      : invitationView(scene.cabins[visit.seat], artwork_);
    // The ETag is a hash of the view: a counter would reveal other players' secret moves.
    return {Status::Ok, jsonType, view,
            QCryptographicHash::hash(view, QCryptographicHash::Sha1).toHex().left(16)};
}

void Site::watch(const Visit& visit, const Reply& reply) {
    const Response view = viewFor(visit);
    if (view.status == Status::Ok) {
        hearFrom(visit.seat);
    }
    if (view.status != Status::Ok || view.tag != visit.seen) {
        reply(view);
        return;
    }
    std::deque<Held>& held = held_[visit.seat];
    const auto letOldestGo = [&held](Status status) {
        const Held oldest = std::move(held.front());
        held.pop_front();
        oldest.reply({status});
    };
    if (held.size() == maxHeldPerSeat) {
        letOldestGo(Status::TooManyRequests);
    }
    held.push_back({visit, reply, std::make_unique<play::Timer>(clock_)});
    held.back().limit->start(heartbeat, [=] { letOldestGo(Status::NoContent); });
}

/// The phone makes its own pass, so it can claim again if the answer is lost.
Response Site::claim(const Visit& visit) {
    Seating::Place& place = seating_.places[visit.seat];
    if (!isSecret(visit.pass)) {
        return {Status::BadRequest};
    }
    if (place.pass.isEmpty()) {
        place.pass = visit.pass;
        hearFrom(visit.seat);
        seatPhones();
        emit seatingChanged();
        emit presenceChanged();
    }
    return isOwner(visit) ? Response{Status::NoContent} : seatIsTaken();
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
    const play::Scene scene = controller_.scene(seat);
    if (decision != decisionName(scene, seating_.sitting)) {
        return {Status::Conflict};
    }
    if (inviting_ && name == startOffer) {
        emit startAsked();
        return {Status::NoContent};
    }
    const play::Offer* offer = findOffer(scene, name);
    return {offer != nullptr && controller_.act(offer->gesture, seat) ? Status::NoContent
                                                                      : Status::Conflict};
}

Response Site::picture(const QString& name) {
    const io::CardPack& pack = *controller_.match().pack;
    if (!pictures_.contains(name)) {
        const std::optional<words::Subject> subject = findPicture(pack, seating_.sitting, name);
        if (!subject) {
            return {Status::NotFound};
        }
        pictures_.insert(name, artwork_.thumbnailOf(pack, *subject));
    }
    return {.type = "image/jpeg", .body = pictures_[name], .cacheable = true};
}

void Site::release(Seat seat) {
    seating_.places[seat] = {isPerson(seat) ? newSecret() : QString{}};
    lastHeard_[seat].stop();
    for (const Held& held : std::exchange(held_[seat], {})) {
        held.reply(linkIsOld());
    }
    seatPhones();
    emit seatingChanged();
    emit presenceChanged();
}

void Site::setInviting(bool inviting) {
    inviting_ = inviting;
    publishSoon();
}

void Site::hearFrom(Seat seat) {
    const bool wasAbout = lastHeard_[seat].isRunning();
    lastHeard_[seat].start(heartbeat * 3 / 2, [this] { emit presenceChanged(); });
    if (!wasAbout) {
        emit presenceChanged();
    }
}

/// Gives every person's seat a link, and takes it from every computer's.
void Site::followCompany() {
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (isPerson(seat) == seating_.places[seat].key.isEmpty()) {
            release(seat);
        }
    }
}

void Site::seatPhones() {
    rules::SeatSet claimed;
    for (Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (isPerson(seat) && !seating_.places[seat].pass.isEmpty()) {
            claimed.insert(seat);
        }
    }
    if (claimed != controller_.phones()) {
        controller_.setPhones(claimed);
    }
}

/// One move changes the scenes several times, and only the last is worth sending.
void Site::publishSoon() {
    if (!publishing_.isRunning()) {
        publishing_.start({}, [this] { publish(); });
    }
}

void Site::publish() {
    for (std::deque<Held>& waiting : held_.values) {
        std::erase_if(waiting, [this](const Held& held) {
            const Response view = viewFor(held.visit);
            const bool isNews = view.tag != held.visit.seen;
            if (isNews) {
                held.reply(view);
            }
            return isNews;
        });
    }
}

} // namespace nevasca::phone

#include "moc_site.cpp"
