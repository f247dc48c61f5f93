#include "window/session/session.hpp"

#include "storage/scoreboard.hpp"
#include "window/replay/replay_screen.hpp"
#include "window/results/results_sheet.hpp"
#include "window/review/review_sheet.hpp"
#include "window/setup/company_form.hpp"
#include "words/names.hpp"

namespace nevasca::window {

using play::GameController;

Session::Session(Services& services, Kind kind, std::shared_ptr<GameController> game)
    : services_(services), kind_(std::move(kind)), game_(std::move(game)),
      screen_(new PlayScreen{game_, services.preferences, services.clock, services.run}) {
    if (const auto* real = as<RealGame>()) {
        review_ = real->review;
    }
    connect(game_.get(), &GameController::matchChanged, this, &Session::save);
    connect(game_.get(), &GameController::finished, this, &Session::finish, Qt::QueuedConnection);
    save();
    services.window.showScreen(screen_);
}

std::shared_ptr<storage::GameFile> Session::file() const {
    const auto* real = as<RealGame>();
    return real != nullptr ? real->file : nullptr;
}

QString Session::saveKey() const { return file() ? file()->id() : QString{}; }

void Session::end() {
    hasEnded_ = true;
    game_->setPaused(true);
    if (auto* real = std::get_if<RealGame>(&kind_)) {
        real->file.reset();
    }
}

void Session::save() const {
    if (!file()) {
        return;
    }
    storage::Autosaver& autosaver = services_.guard.autosaver();
    autosaver.save(storage::workOf(file(), match()));
    if (storage::isFinished(match())) {
        autosaver.save(storage::workOfResult(services_.preferences.folders(), match()));
    }
}

void Session::finish() {
    if (hasEnded_) {
        return;
    }
    if (as<Lesson>() != nullptr) {
        emit chapterFinished();
        return;
    }
    auto* results = new ResultsSheet{match(), as<TryOut>() != nullptr, services_.run};
    results->setObjectName("results");
    services_.window.openSheet(results);
    if (auto* real = std::get_if<RealGame>(&kind_); real != nullptr && real->opensReview) {
        real->opensReview = false;
        showReview();
    }
}

void Session::showPlayers() {
    services_.window.openSheet(
        new PlayersSheet{match().company, [this](const io::Company& company) {
                             setCompany(words::withSettledNames(company));
                         }});
}

void Session::setCompany(const io::Company& company) {
    for (std::size_t seat = 0; seat < company.players.size(); ++seat) {
        const io::Player& before = match().company.players[seat];
        const io::Player& after = company.players[seat];
        if (before.kind == after.kind && before.character == after.character &&
            before.name != after.name) {
            emit renamed(before.name, after.name);
        }
    }
    game_->setCompany(company);
}

void Session::showReview() {
    const auto study = [this](const bots::Mistake& mistake) {
        emit tryOutAsked(mistake.moment,
                         play::Exercise{mistake.played, review_->rankings[mistake.moment]});
    };
    services_.window.openSheet(
        new ReviewSheet{match(), review_, std::bind_front(&Session::showReplay, this), study});
}

void Session::showReplay(std::size_t moment) {
    const auto tryOut = [this](std::size_t from) { emit tryOutAsked(from, {}); };
    game_->leaveUnattended(); // anyone may have the mouse afterwards
    services_.window.openSheet(new ReplayScreen{match(), moment, game_->momentShown(), review_,
                                                services_.clock, services_.preferences,
                                                services_.run, tryOut});
}

} // namespace nevasca::window

#include "moc_session.cpp"
