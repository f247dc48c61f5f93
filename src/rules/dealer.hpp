#pragma once

#include <nevasca/rules/step.hpp>

#include <utility>

namespace nevasca::rules {

/// Moves cards and rolls dice, keeping the public counts true. It knows no rule of play.
class Dealer {
public:
    /// If there are `events` to append to, `tables` may take the table as it stands at each.
    Dealer(const Pack& pack, State& state, Chance& chance, Events* events,
           std::vector<Table>* tables = nullptr)
        : pack_(pack), state_(state), chance_(chance), events_(events), tables_(tables) {}

    /// Events that are costly to build check this first.
    bool hasListener() const { return events_ != nullptr; }

    template <class Happening>
    void announce(Happening&& event) {
        if (hasListener()) {
            events_->emplace_back(std::forward<Happening>(event));
            if (tables_ != nullptr) {
                tables_->push_back(state_.table);
            }
        }
    }

    /// The deck or its discards must have a card.
    void draw(Seat seat, Deck deck, DrawReason reason) {
        Table& table = state_.table;
        if (table.deckSizes[deck] == 0) {
            reshuffle(deck);
        }
        const CardId card =
            chance_.pickCard(deck, state_.decks, pack_.cards(deck), table.deckSizes[deck]);
        state_.decks.remove(card);
        --table.deckSizes[deck];
        state_.hands[seat].add(card);
        ++table.backs[seat][deck];
        announce(Drew{seat, deck, reason, card});
    }

    void takeFromHand(Seat seat, CardId card) {
        state_.hands[seat].remove(card);
        --state_.table.backs[seat][pack_.deck(card)];
    }

    void discard(CardId card) {
        state_.table.discards.add(card);
        state_.table.topDiscards[pack_.deck(card)] = card;
    }

    Dice rollBoth(Seat seat) {
        const Dice dice{chance_.rollDie(), chance_.rollDie()};
        announce(Rolled{seat, dice, std::nullopt});
        return dice;
    }

    Dice rollOne(Seat seat, Dice dice, int die) {
        dice[static_cast<std::size_t>(die)] = chance_.rollDie();
        announce(Rolled{seat, dice, die});
        return dice;
    }

    void revealWeather() {
        Table& table = state_.table;
        table.weatherSoFar.push(chance_.pickWeather(weatherToCome(pack_, table)));
        announce(RoundStarted{table.round(), table.weather()});
    }

private:
    void reshuffle(Deck deck) {
        Table& table = state_.table;
        const int size = table.discards.count(pack_.cards(deck));
        for (const CardId card : table.discards.types() & pack_.cards(deck)) {
            const int copies = table.discards.count(card);
            table.discards.remove(card, copies);
            state_.decks.add(card, copies);
        }
        table.deckSizes[deck] = static_cast<std::uint16_t>(size);
        table.topDiscards[deck].reset();
        announce(Reshuffled{deck, size});
    }

    const Pack& pack_;
    State& state_;
    Chance& chance_;
    Events* events_;
    std::vector<Table>* tables_;
};

} // namespace nevasca::rules
