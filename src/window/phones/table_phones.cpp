#include "window/phones/table_phones.hpp"

#include "storage/autosaves.hpp"
#include "ui/picture.hpp"
#include "window/phones/game_artwork.hpp"
#include "words/contexts.hpp"

#include <algorithm>

namespace nevasca::window {

using phone::Seating;
using Presence = phone::Site::Presence;

namespace {

QString addressWasLost() {
    return PhoneText::tr(
        "The table could not keep its address, so each phone must scan its code again.");
}

bool hasPhones(const Seating& seating) {
    return std::ranges::any_of(seating.places.values,
                               [](const Seating::Place& place) { return !place.pass.isEmpty(); });
}

} // namespace

TablePhones::TablePhones(ui::Window& window, storage::Folders folders, play::Clock& clock,
                         RunMenuOption run)
    : window_(window), folders_(std::move(folders)), clock_(clock), run_(std::move(run)),
      banner_(new ui::Banner{window}), arrivalWait_(clock), answerWait_(clock), addressWait_(clock),
      rematchWait_(clock) {
    banner_->hide();
}

TablePhones::~TablePhones() {
    QObject::disconnect(watchingGame_);
    if (host_) {
        site().close(phone::Farewell::TableClosed);
    }
    if (letScreenSleep_) {
        letScreenSleep_();
    }
}

void TablePhones::sitDown(play::GameController& game, const QString& id) {
    game_ = &game;
    id_ = id;
    watchingGame_ =
        QObject::connect(&game, &play::GameController::changed, [this] { updateRoom(); });
    if (host_) {
        site().setGame(&game);
        saveSeating();
        checkAddress();
        updateRoom();
        return;
    }
    std::optional<Seating> saved = id.isEmpty() ? std::nullopt : phone::loadSeating(folders_, id);
    if (saved && (storage::isFinished(game.match()) || !hasPhones(*saved))) {
        saved.reset();
    }
    if (launch_ && launch_->opened) {
        openAtLaunch(saved);
    } else if (saved && !tryToListen(*saved)) {
        invite();
        window_.notify(addressWasLost());
    }
}

void TablePhones::standUp() {
    QObject::disconnect(watchingGame_);
    game_ = nullptr;
    if (host_) {
        site().setGame(nullptr);
    }
    updateRoom();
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
    auto host = std::make_unique<phone::Host>(*game_, artwork, clock_, seating);
    if (host_) {
        site().close(phone::Farewell::NewAddress);
    }
    host_ = std::move(host);
    QObject::connect(&site(), &phone::Site::seatingChanged, [this] { seatingChanged(); });
    QObject::connect(&site(), &phone::Site::presenceChanged, [this] {
        updateSheet();
        updateRoom();
    });
    QObject::connect(&site(), &phone::Site::startAsked, [this] { window_.closeSheets(); });
    site().startRematch = [this] { return startRematch(); };
    site().setInviting(showsSheet());
    saveSeating();
    updateRoom();
    addressWait_.start(addressCheck, [this] { checkAddress(); });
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
    inviteNewcomers();
}

void TablePhones::inviteNewcomers() {
    if (!host_ || !hasEveryoneJoined()) {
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
                             {.release = [this](rules::Seat seat) { site().release(seat); },
                              .moveTo = [this](const QHostAddress& address) { moveTo(address); },
                              .turnOff = [this] { turnOff(); },
                              .left =
                                  [this] {
                                      if (host_) {
                                          site().setInviting(false);
                                      }
                                  }}};
    window_.openSheet(sheet_);
    site().setInviting(true);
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

/// With no network at all it waits, because the same address usually comes back.
void TablePhones::checkAddress() {
    addressWait_.start(addressCheck, [this] { checkAddress(); });
    const std::vector<phone::Adapter> now = adapters();
    const bool isLost =
        std::ranges::count(now, site().seating().address, &phone::Adapter::address) == 0;
    if (!isLost || now.empty() || !(inUse() || showsSheet())) {
        return;
    }
    if (tryToListen({now.front().address})) {
        invite();
        window_.notify(addressWasLost(), true);
    }
}

/// A new address is a new origin to a browser, so every phone must join again.
void TablePhones::moveTo(const QHostAddress& address) {
    try {
        if (address != site().seating().address) {
            listen({address});
            updateSheet();
        }
    } catch (const io::Error& error) {
        window_.notify(error.text());
    }
}

void TablePhones::turnOff() {
    site().close(phone::Farewell::PhonesOff);
    host_.reset();
    addressWait_.stop();
    game_->setPhones({});
    phone::forgetSeating(folders_, savedId_);
    window_.closeSheets();
}

/// Only from the results or the table, so that nobody's work on the screen is swept away.
bool TablePhones::startRematch() {
    const ui::Layer* sheet = window_.sheet();
    if (sheet != nullptr && sheet->objectName() != "results") {
        return false;
    }
    rematchWait_.start({}, [this] { run_(MenuOption::Rematch); });
    return true;
}

/// A link is in one game's file at a time, so that an older file cannot revive one that has ended.
void TablePhones::saveSeating() {
    if (savedId_ != id_ && !savedId_.isEmpty()) {
        phone::forgetSeating(folders_, savedId_);
    }
    savedId_ = id_;
    try {
        if (!id_.isEmpty()) {
            phone::saveSeating(folders_, id_, site().seating());
        }
    } catch (const io::Error& error) {
        //: %1 is the reason, as a whole sentence
        window_.notify(
            PhoneText::tr("If the game is closed, phones will have to scan their codes again. %1")
                .arg(error.text()));
    }
}

bool TablePhones::hasEveryoneJoined() const {
    return std::ranges::all_of(site().seating().places.values, [](const Seating::Place& place) {
        return place.key.isEmpty() || !place.pass.isEmpty();
    });
}

PhonesSheet::Content TablePhones::content() const {
    const words::Wording words{game_->match()};
    PhonesSheet::Content shown{
        .adapters = offered_, .address = site().seating().address, .port = site().seating().port};
    for (rules::Seat seat = 0; seat < rules::maxPlayers; ++seat) {
        if (const QString link = site().link(seat); !link.isEmpty()) {
            shown.guests.push_back({seat, words.name(seat), link, site().presence(seat)});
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

void TablePhones::updateRoom() {
    const bool isInPlay = inUse() && !storage::isFinished(game_->match());
    if (isInPlay && !letScreenSleep_) {
        letScreenSleep_ = keepAwake();
    } else if (!isInPlay && letScreenSleep_) {
        std::exchange(letScreenSleep_, {})();
    }

    std::optional<rules::Seat> missed;
    if (isInPlay && game_->state() == play::State::Deciding) {
        const rules::Seat decider = game_->match().game.table().toAct();
        missed = site().presence(decider) == Presence::Away ? std::optional{decider} : std::nullopt;
    }
    if (missed != awaited_) {
        awaited_ = missed;
        answerWait_.start(timeToAnswer, [this] { updateBanner(); });
    }
    updateBanner();
}

/// A web page cannot wake a locked phone, so the window says whose phone it is waiting for.
void TablePhones::updateBanner() {
    const auto nameOf = [this](rules::Seat seat) {
        return words::Wording{game_->match()}.name(seat);
    };
    if (const auto asking = host_ ? site().asking() : std::nullopt) {
        const QString name = nameOf(asking->seat);
        banner_->display(
            asking->holds
                ? PhoneText::tr("The phone that has %2's cards asks for %1's too.")
                      .arg(name, nameOf(*asking->holds))
                : PhoneText::tr("Another phone or browser asks for %1's cards.").arg(name),
            {{PhoneText::tr("Allow"), [=, this] { site().settle(*asking, true); }},
             {PhoneText::tr("Refuse"), [=, this] { site().settle(*asking, false); }}});
    } else if (awaited_ && !answerWait_.isRunning()) {
        const auto release = [this, seat = *awaited_] { site().release(seat); };
        const auto showCode = [=, this] {
            release();
            invite();
        };
        //: %1 is a player
        banner_->display(
            PhoneText::tr("%1's phone is not answering. Is it locked?").arg(nameOf(*awaited_)),
            {{PhoneText::tr("Play by mouse"), release},
             {PhoneText::tr("Use another phone"), showCode}});
    } else if (!banner_->isHidden()) {
        banner_->display({});
    }
}

} // namespace nevasca::window
