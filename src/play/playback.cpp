#include "play/playback.hpp"

#include <algorithm>
#include <span>

namespace nevasca::play {

using namespace rules;

void Playback::arriveAt(std::size_t moment, std::size_t movesToShow) {
    first_ = moment + 1 - std::max<std::size_t>(movesToShow, 1);
    moment_ = moment;
    reword();
    next_ = movesToShow > 0 ? 0 : show_.beats.size();
}

void Playback::reword() {
    show_ = {};
    for (std::size_t moment = first_; moment <= moment_; ++moment) {
        Show part = choreograph(match_, moment);
        std::ranges::move(part.beats, std::back_inserter(show_.beats));
        show_.closing = part.closing;
        show_.hasDice = show_.hasDice || part.hasDice;
    }
}

bool Playback::haveDiceJustStopped() const {
    const auto isInstant = [](const Beat& beat) { return beat.motion.lasts == Duration::zero(); };
    return show_.hasDice && std::ranges::all_of(std::span{show_.beats}.subspan(next_), isInstant);
}

Events Playback::log() const {
    const std::size_t told =
        beat() != nullptr ? beat()->told : match_.game.history()[moment_].events;
    return seenBy(std::nullopt, match_.game.events().first(told));
}

Pile Playback::drawnThisTurn(Seat seat) const {
    Pile drawn;
    for (const Event& event : match_.game.events().first(match_.game.history()[moment_].events)) {
        const auto* drew = std::get_if<Drew>(&event);
        if (std::holds_alternative<TurnStarted>(event)) {
            drawn = {};
        } else if (drew != nullptr && drew->seat == seat) {
            drawn.add(*drew->card);
        }
    }
    return drawn;
}

std::optional<CardId> Playback::cardJustDrawn(Seat seat) const {
    const auto history = match_.game.history();
    const std::size_t first = history[moment_ > 0 ? moment_ - 1 : 0].events;
    for (const Event& event : match_.game.events().first(history[moment_].events).subspan(first)) {
        if (const auto* drew = std::get_if<Drew>(&event); drew != nullptr && drew->seat == seat) {
            return drew->card;
        }
    }
    return std::nullopt;
}

} // namespace nevasca::play
