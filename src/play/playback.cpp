#include "play/playback.hpp"

#include <algorithm>
#include <span>

namespace nevasca::play {

using namespace rules;

void Playback::arriveAt(std::size_t moment, bool showing) {
    moment_ = moment;
    show_ = choreograph(match_, moment);
    next_ = showing ? 0 : show_.beats.size();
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
