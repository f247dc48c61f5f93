#include "app/play/session.hpp"

namespace nevasca::app {

Session::Session(io::Match match, std::unique_ptr<storage::Autosave> autosave)
    : match_(std::move(match)), autosave_(std::move(autosave)) {
    settle();
}

bool Session::apply(const rules::Command& command) {
    if (match_.game.apply(command)) {
        return false;
    }
    settle();
    return true;
}

bool Session::undo() {
    if (match_.game.undo()) {
        return false;
    }
    settle();
    return true;
}

void Session::setCompany(const io::Company& company) {
    match_.company = company;
    settle();
}

void Session::settle() {
    privacy_.follow(table(), match_.company);
    if (autosave_) {
        autosave_->save(match_);
    }
}

Scene Session::scene() const {
    Scene scene = publicScene(match_, match_.game.history().size() - 1);
    scene.awaitsOwner = privacy_.awaitsPlayer();
    if (const auto seat = shownSeat()) {
        scene.owner = *seat;
        scene.hand = match_.game.view(*seat).hand;
    }
    return scene;
}

Scene Session::sceneAt(const Beat& beat) const {
    Scene scene = this->scene();
    if (const auto card = cardJustDrawn()) {
        scene.hand->remove(*card); // it is still in the air
    }
    scene.table = beat.table;
    scene.log.resize(beat.told);
    scene.moving = true;
    return scene;
}

std::optional<rules::CardId> Session::cardJustDrawn() const {
    for (const rules::Event& event : match_.game.events().subspan(eventsBeforeLast())) {
        const auto* drew = std::get_if<rules::Drew>(&event);
        if (drew != nullptr && drew->reason != rules::DrawReason::OpeningHand &&
            drew->seat == shownSeat()) {
            return drew->card;
        }
    }
    return std::nullopt;
}

std::optional<rules::Seat> Session::shownSeat() const {
    const auto seat = privacy_.shown();
    return seat && controlOf(match_.company, *seat) == io::Control::Human ? seat : std::nullopt;
}

const rules::Game::Moment& Session::previous() const {
    const auto history = match_.game.history();
    return history[history.size() > 1 ? history.size() - 2 : 0];
}

std::size_t Session::eventsBeforeLast() const {
    return match_.game.history().size() > 1 ? previous().events : 0;
}

std::vector<Beat> Session::lastBeats() const {
    return choreograph(match_.game.pack(), previous().state.table, table(),
                       match_.game.log(std::nullopt), eventsBeforeLast());
}

} // namespace nevasca::app
