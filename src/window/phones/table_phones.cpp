#include "window/phones/table_phones.hpp"

#include "art/pictures.hpp"
#include "storage/autosaves.hpp"
#include "ui/picture.hpp"
#include "words/contexts.hpp"

#include <QBuffer>
#include <QPainter>

namespace nevasca::window {

using phone::Seating;
using Presence = phone::Site::Presence;

namespace {

class GameArtwork : public phone::Artwork {
public:
    QString folder() const override { return ":/art"; }
    QString pictureOf(const io::CardPack& pack, words::Subject subject) const override {
        return art::pictureOf(pack, subject);
    }
    QString colourOf(const rules::Pack& pack, words::Subject subject) const override {
        return art::colourOf(pack, subject).name();
    }
    QString colourOf(rules::Seat seat) const override { return art::colourOf(seat).name(); }

    QByteArray thumbnailOf(const io::CardPack& pack, words::Subject subject) const override {
        QImage thumbnail{{288, 288}, QImage::Format_RGB32};
        thumbnail.fill(art::colourOf(*pack.rules, subject));
        QPainter{&thumbnail}.drawImage(
            0, 0, ui::renderPicture(pictureOf(pack, subject), thumbnail.size()));
        QBuffer bytes;
        thumbnail.save(&bytes, "JPEG", 82);
        return bytes.data();
    }
};

bool hasPhones(const Seating& seating) {
    return std::ranges::any_of(seating.places.values,
                               [](const Seating::Place& place) { return !place.pass.isEmpty(); });
}

} // namespace

TablePhones::TablePhones(ui::Window& window, storage::Folders folders, play::Clock& clock,
                         std::optional<Launch>& launch, play::GameController& game, QString id)
    : window_(window), folders_(std::move(folders)), clock_(clock), launch_(launch), game_(game),
      id_(std::move(id)), arrivalWait_(clock), answerWait_(clock) {
    std::optional<Seating> saved = id_.isEmpty() ? std::nullopt : phone::loadSeating(folders_, id_);
    if (saved && (storage::isFinished(game_.match()) || !hasPhones(*saved))) {
        saved.reset();
    }
    if (launch_ && launch_->opened) {
        openAtLaunch(saved);
    } else if (saved) {
        resume(*saved);
    }
}

std::optional<TablePhones::LastGame> TablePhones::lastGame() const {
    if (!inUse()) {
        return std::nullopt;
    }
    return LastGame{id_, game_.match().company, host_->site().seating()};
}

void TablePhones::close() {
    host_.reset();
    answerWait_.stop();
}

void TablePhones::carryOver(LastGame last) {
    if (host_) {
        return;
    }
    const std::vector<io::Player>& players = game_.match().company.players;
    for (rules::Seat seat = 0; seat < std::ssize(last.company.players); ++seat) {
        if (seat >= std::ssize(players) || players[seat] != last.company.players[seat]) {
            last.seating.places[seat] = {};
        }
    }
    phone::forgetSeating(folders_, last.id); // a link belongs to one game at a time
    resume(last.seating);
}

std::vector<phone::Adapter> TablePhones::adapters() const {
    if (!launch_) {
        return phone::rankedForPhones(phone::systemAdapters());
    }
    std::vector<phone::Adapter> allowed;
    for (const QString& address : launch_->addresses) {
        allowed.push_back({QHostAddress{address}});
    }
    return allowed;
}

void TablePhones::listen(const Seating& seating) {
    static const GameArtwork artwork;
    host_ = std::make_unique<phone::Host>(game_, artwork, clock_, seating);
    awaited_.reset();
    phone::Site* site = &host_->site();
    QObject::connect(site, &phone::Site::seatingChanged, site, [this] { seatingChanged(); });
    QObject::connect(site, &phone::Site::presenceChanged, site, [this] {
        updateSheet();
        watchDecider();
    });
    QObject::connect(site, &phone::Site::startAsked, site, [this] { window_.closeSheets(); });
    QObject::connect(&game_, &play::GameController::changed, site, [this] { watchDecider(); });
    site->setInviting(showsSheet());
    saveSeating();
    watchDecider();
}

bool TablePhones::tryToListen(const Seating& seating) {
    try {
        if (!launch_ ||
            std::ranges::count(adapters(), seating.address, &phone::Adapter::address) > 0) {
            listen(seating);
        }
    } catch (const io::Error&) {
        return false; // the computer has another address now, or another program has the port
    }
    return host_ != nullptr;
}

void TablePhones::resume(const Seating& seating) {
    if (!tryToListen(seating)) {
        invite();
        window_.notify(PhoneText::tr(
            "The table could not keep its address, so each phone must scan its code again."));
    }
}

void TablePhones::openAtLaunch(const std::optional<Seating>& saved) {
    const auto opened = std::exchange(launch_->opened, {});
    try {
        if (!saved || !tryToListen(*saved)) {
            listen({adapters().front().address});
        }
    } catch (const io::Error& error) {
        launch_->failed(error.text());
        return;
    }
    QStringList links;
    for (const PhonesSheet::Guest& guest : content().guests) {
        links << guest.link;
    }
    opened(links);
    if (!hasEveryoneJoined()) {
        invite();
    }
}

void TablePhones::invite() {
    offered_ = adapters();
    QString why =
        PhoneText::tr("This computer is not on a home network. Connect it to the same Wi-Fi as the "
                      "phones, or to one phone's hotspot. No internet is needed.");
    for (auto adapter = offered_.begin(); !host_ && adapter != offered_.end(); ++adapter) {
        try {
            listen({adapter->address});
        } catch (const io::Error& error) {
            why = error.text();
        }
    }
    if (!host_) {
        explainFailure(why);
        return;
    }
    sheet_ = new PhonesSheet{content(),
                             {.release = [this](rules::Seat seat) { host_->site().release(seat); },
                              .moveTo = [this](const QHostAddress& address) { moveTo(address); },
                              .turnOff = [this] { turnOff(); },
                              .left =
                                  [this] {
                                      if (host_) {
                                          host_->site().setInviting(false);
                                      }
                                  }}};
    window_.openSheet(sheet_);
    host_->site().setInviting(true);
    arrivalWait_.start(timeToArrive, [this] {
        if (showsSheet() && !inUse()) {
            sheet_->showAdvice();
        }
    });
}

void TablePhones::explainFailure(const QString& why) {
    window_.openSheet(new ui::MessageSheet{PhoneText::tr("Phones cannot reach the table"),
                                           ui::builtInPicture("weather/alone_in_the_snow"),
                                           {why},
                                           {{PhoneText::tr("Try again"), [this] { invite(); }}}});
}

/// A new address is a new origin to a browser, so every phone must join again.
void TablePhones::moveTo(const QHostAddress& address) {
    try {
        if (address != host_->site().seating().address) {
            listen({address});
            updateSheet();
        }
    } catch (const io::Error& error) {
        window_.notify(error.text());
    }
}

void TablePhones::turnOff() {
    host_->site().disconnect();
    for (rules::Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        host_->site().release(seat); // which tells its phone to put the cards away
    }
    close();
    phone::forgetSeating(folders_, id_);
    window_.closeSheets();
}

void TablePhones::saveSeating() {
    try {
        if (!id_.isEmpty()) {
            phone::saveSeating(folders_, id_, host_->site().seating());
        }
    } catch (const io::Error& error) {
        //: %1 is the reason, as a whole sentence
        window_.notify(
            PhoneText::tr("If the game is closed, phones will have to scan their codes again. %1")
                .arg(error.text()));
    }
}

bool TablePhones::hasEveryoneJoined() const {
    return std::ranges::all_of(
        host_->site().seating().places.values,
        [](const Seating::Place& place) { return place.key.isEmpty() || !place.pass.isEmpty(); });
}

PhonesSheet::Content TablePhones::content() const {
    const phone::Site& site = host_->site();
    const words::Wording words{game_.match()};
    PhonesSheet::Content shown{
        .adapters = offered_, .address = site.seating().address, .port = site.seating().port};
    for (rules::Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (const QString link = site.link(seat); !link.isEmpty()) {
            shown.guests.push_back({seat, words.name(seat), link, site.presence(seat)});
        }
    }
    return shown;
}

void TablePhones::seatingChanged() {
    saveSeating();
    if (showsSheet() && inUse() && hasEveryoneJoined()) {
        window_.closeSheets(); // so that nobody has to reach for the mouse
        window_.notify(PhoneText::tr("Everyone has joined. Your cards are on your phones."));
    }
}

void TablePhones::updateSheet() {
    if (showsSheet()) {
        sheet_->display(content());
    }
}

/// A web page cannot wake a locked phone, so the window says whose phone it is waiting for.
void TablePhones::watchDecider() {
    const rules::Seat decider = game_.match().game.table().toAct();
    const bool isMissed =
        game_.state() == play::State::Deciding && host_->site().presence(decider) == Presence::Away;
    if (!isMissed) {
        awaited_.reset();
        answerWait_.stop();
    } else if (awaited_ != decider) {
        awaited_ = decider;
        answerWait_.start(timeToAnswer, [this, decider] {
            //: %1 is a player
            window_.notify(PhoneText::tr("%1's phone is not answering. Unlock it, or choose “Use "
                                         "phones” in the menu to go back to the mouse.")
                               .arg(words::Wording{game_.match()}.name(decider)));
        });
    }
}

} // namespace nevasca::window
