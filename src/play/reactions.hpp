#pragma once

#include "play/clock.hpp"
#include "play/situation.hpp"
#include "words/neighbours.hpp"

#include <map>

namespace nevasca::play {

/// The characters' moods and remarks. It is told only what an onlooker has been shown, and never
/// the seed, so neither a face nor a remark can leak a secret.
class Reactions {
public:
    /// `faded` is called when a reaction has ended by itself.
    Reactions(Clock& clock, std::function<void()> faded);

    /// Sets the index in the log of the next event to be shown. A jump resets every character.
    void resumeAt(std::size_t event);
    /// Takes in what is new in the log. `then` is the table that the move on show leads to.
    void witness(const io::Company& company, const rules::Pack& pack, const rules::Table& then,
                 const rules::Events& log);

    /// Nothing for a seat with no character.
    std::optional<NeighbourScene> sceneOf(rules::Seat seat, const Situation& now) const;

private:
    struct Remark {
        words::Occasion occasion{};
        std::size_t variant = 0;
    };
    struct Feelings {
        words::Mood mood = words::Mood::Calm;
        bool isSpeaking = false;
        std::optional<Remark> lastRemark{};
        int lastChatRound = 0;
        std::map<words::Occasion, std::size_t> variants{}; ///< the one that was used last
    };

    void react(rules::Seat seat, words::Occasion occasion, int round);

    std::function<void()> faded_;
    std::size_t seen_ = 0;
    rules::PerSeat<Feelings> feelings_;
    std::vector<Timer> fading_; // for each seat
};

} // namespace nevasca::play
