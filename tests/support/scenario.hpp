#pragma once

#include <nevasca/io/card_pack.hpp>
#include <nevasca/rules/game.hpp>

#include <string_view>
#include <vector>

namespace nevasca::test {

using Ids = std::initializer_list<std::string_view>;

const rules::Pack& base();
/// From the base pack; both throw if there is no such id.
rules::CardId card(std::string_view id);
rules::WeatherId weather(std::string_view id);

/// A position of the base game set out by hand. It starts in the last round, with seat 0 about to
/// take its first action, empty hands and cabins, and a weather that does nothing.
class Scenario {
public:
    explicit Scenario(int players = 2, rules::Mode mode = rules::Mode::Classic);

    // Cards come out of their decks.
    Scenario& hand(rules::Seat seat, Ids cards);
    Scenario& cabin(rules::Seat seat, Ids cards);
    Scenario& discards(Ids cards);
    /// Moves all but `keep` of the deck's cards to the last seat's hand.
    Scenario& drain(rules::Deck deck, int keep = 0);
    Scenario& weather(std::string_view id);
    Scenario& dice(std::initializer_list<int> faces);
    Scenario& actions(int left);
    Scenario& house(const rules::HouseRules& house);

    /// Throws if the command is refused.
    Scenario& play(const rules::Command& command);
    std::optional<rules::Refusal> refusal(const rules::Command& command) const;
    /// Draws as needed, then ends the turn.
    Scenario& skipTurn();

    const rules::Pack& pack() const { return *pack_; }
    const rules::Table& table() const { return state_.table; }
    const rules::State& state() const { return state_; }
    const rules::Events& events() const { return events_; }
    rules::Phase phase() const { return table().phase; }
    int food(rules::Seat seat) const { return table().cabins[seat].food(); }
    int inCabin(rules::Seat seat, std::string_view id) const;
    int inHand(rules::Seat seat, std::string_view id) const;
    int discarded(std::string_view id) const { return table().discards.count(card(id)); }

    template <class Happening>
    std::vector<Happening> all() const {
        std::vector<Happening> found;
        for (const rules::Event& event : events_) {
            if (const auto* match = std::get_if<Happening>(&event)) {
                found.push_back(*match);
            }
        }
        return found;
    }

    /// Throws if there has been none.
    template <class Happening>
    Happening last() const {
        const std::vector<Happening> found = all<Happening>();
        return found.at(found.size() - 1);
    }

private:
    rules::CardId take(rules::CardId id);
    void give(rules::Seat seat, rules::CardId id);

    std::shared_ptr<const rules::Pack> pack_;
    rules::State state_;
    rules::Chance chance_{1};
    rules::Events events_;
};

} // namespace nevasca::test
