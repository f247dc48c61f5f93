#pragma once

#include "play/scene.hpp"

#include <nevasca/bots/coach.hpp>

namespace nevasca::play {

/// What the player who decides is in the middle of. It ends with any command.
struct Intent {
    struct Hint {
        std::optional<bots::Coaching> coaching{}; ///< once it has been worked out
        bool showsBestMoves = false;
    };

    std::optional<rules::CardId> picked{};
    std::optional<Hint> hint{};
    std::optional<rules::Command> confirming{}; ///< it takes one more press
    bool aimsFreeRaid = false;
    std::vector<Call> calledInVain{};
};

/// What a Scene is made from: what one surface may know. It holds no hand but the one on show.
struct Situation {
    words::Wording words;
    io::Company company;
    rules::SeatSet phones;
    std::optional<rules::Seat> phone; ///< whose surface this is, if not the shared screen
    State state = State::Paused;
    bool replaying = false;
    rules::Table table;
    rules::Events log{};
    std::optional<rules::Seat> thrower{};
    /// A turn's opening draws go on, even while the last one is being animated.
    bool drawing = false;

    rules::Seat owner = 0;             ///< of the hand bar
    std::optional<rules::Pile> hand{}; ///< without the cards that are set aside
    rules::Pile drawn{};               ///< those that came into it in this turn
    int cardsAside = 0;
    /// The others must look away from that hand, so nothing outside the hand bar may depend on it.
    bool isSecret = false;
    bool warns = false; ///< a secret hand is about to show
    bool mayShowHand = false;
    Intent intent{};

    const rules::Pack& pack() const { return words.rules(); }
    bool isOver() const { return table.phase == rules::Phase::Over; }
    bool isPerson(rules::Seat seat) const {
        return company.players[seat].kind == io::PlayerKind::Human;
    }
    /// Whether this surface is the one that plays for the seat.
    bool playsFor(rules::Seat seat) const {
        return phone ? phone == seat : isPerson(seat) && !phones.contains(seat);
    }
    /// Whom the table is watching.
    rules::Seat spotlit() const {
        return thrower.value_or(state == State::Showing ? table.turn : table.toAct());
    }
    /// Whether the choices may depend on the hand of whoever decides.
    bool knowsHand() const { return hand && !isSecret && owner == table.toAct(); }
    bool decidesHere() const {
        return (state == State::HandOver || state == State::Deciding) && playsFor(table.toAct());
    }
};

/// Fills in all that follows from the situation.
Scene sceneOf(const Situation& situation);

} // namespace nevasca::play
