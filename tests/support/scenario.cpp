#include "support/scenario.hpp"

#include "support/printing.hpp"

#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::test {

using namespace rules;

namespace {

/// The base pack, plus enough calm weather for any game.
std::shared_ptr<const Pack> withCalmWeather() {
    std::vector<Card> cards;
    std::vector<Weather> weather;
    for (const CardId id : base().cards()) {
        cards.push_back(base()[id]);
    }
    for (const WeatherId id : base().weather()) {
        weather.push_back(base()[id]);
    }
    weather.resize(weather.size() + maxRounds);
    return std::make_shared<const Pack>(cards, weather);
}

} // namespace

const Pack& base() { return *io::basePack()->rules; }
CardId card(std::string_view id) { return base().findCard(id).value(); }
WeatherId weather(std::string_view id) { return base().findWeather(id).value(); }

Scenario::Scenario(int players, Mode mode) : pack_(withCalmWeather()) {
    Table& table = state_.table;
    table.players = players;
    table.rounds = roundsAllowed(mode).lowest;
    table.target = targetsAllowed(mode).lowest;
    table.phase = Phase::Act;
    table.actionsLeft = actionsPerTurn;
    for (int round = 0; round < table.rounds; ++round) {
        table.weatherSoFar.push(static_cast<WeatherId>(base().weather().size() + round));
    }
    state_.decks = pack_->box();
    for (const Deck deck : allDecks) {
        table.deckSizes[deck] = static_cast<std::uint16_t>(state_.decks.count(pack_->cards(deck)));
    }
}

CardId Scenario::take(CardId id) {
    if (state_.decks.count(id) == 0) {
        throw std::logic_error("no copy left of " + (*pack_)[id].id);
    }
    state_.decks.remove(id);
    --state_.table.deckSizes[pack_->deck(id)];
    return id;
}

void Scenario::give(Seat seat, CardId id) {
    state_.hands[seat].add(take(id));
    ++state_.table.backs[seat][pack_->deck(id)];
}

Scenario& Scenario::hand(Seat seat, Ids cards) {
    for (const std::string_view id : cards) {
        give(seat, card(id));
    }
    return *this;
}

Scenario& Scenario::cabin(Seat seat, Ids cards) {
    for (const std::string_view id : cards) {
        state_.table.cabins[seat].add(take(card(id)), base()[card(id)].kind);
    }
    return *this;
}

Scenario& Scenario::discards(Ids cards) {
    for (const std::string_view id : cards) {
        state_.table.discards.add(take(card(id)));
        state_.table.topDiscards[base().deck(card(id))] = card(id);
    }
    return *this;
}

Scenario& Scenario::drain(Deck deck, int keep) {
    while (table().deckSizes[deck] > keep) {
        give(table().players - 1, *(state_.decks.types() & base().cards(deck)).begin());
    }
    return *this;
}

Scenario& Scenario::weather(std::string_view id) {
    state_.table.weatherSoFar.pop();
    state_.table.weatherSoFar.push(test::weather(id));
    return *this;
}

Scenario& Scenario::house(const HouseRules& house) {
    state_.table.house = house;
    return *this;
}

Scenario& Scenario::dice(std::initializer_list<int> faces) {
    Stack stack;
    stack.dice = faces;
    chance_ = Chance{1, stack};
    return *this;
}

Scenario& Scenario::actions(int left) {
    state_.table.actionsLeft = left;
    return *this;
}

std::optional<Refusal> Scenario::refusal(const Command& command) const {
    return findRefusal(*pack_, table(), state_.hands[table().toAct()], command);
}

Scenario& Scenario::play(const Command& command) {
    if (const auto refused = refusal(command)) {
        throw std::logic_error(describe(command) + " was refused: " + describe(*refused));
    }
    step(*pack_, state_, command, chance_, &events_);
    if (const auto invariant = brokenInvariant(*pack_, state_)) {
        throw std::logic_error("broken invariant: " + std::string{*invariant});
    }
    return *this;
}

Scenario& Scenario::skipTurn() {
    while (phase() == Phase::Draw) {
        std::vector<Command> draws;
        listLegal(*pack_, table(), state_.hands[table().turn], draws);
        play(draws.front());
    }
    return play(EndTurn{});
}

int Scenario::inCabin(Seat seat, std::string_view id) const {
    return table().cabins[seat].cards().count(card(id));
}

int Scenario::inHand(Seat seat, std::string_view id) const {
    return state_.hands[seat].count(card(id));
}

} // namespace nevasca::test
