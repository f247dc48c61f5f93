#include "deals.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/step.hpp>

namespace nevasca::benchmark {

using namespace rules;

namespace {

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

Stack shuffled(const Pack& pack, Random& random) {
    Stack stack;
    for (const Deck deck : allDecks) {
        for (const CardId card : pack.cards(deck)) {
            stack.cards[deck].insert(stack.cards[deck].end(), pack[card].copies, card);
        }
        shuffle(stack.cards[deck], random);
    }
    for (const WeatherId weather : pack.weather()) {
        stack.weather.push_back(weather);
    }
    shuffle(stack.weather, random);
    return stack;
}

void note(Habits& habits, const Command& command) {
    std::visit(Overloaded{
                   [&](const Draw& draw) { ++habits.draws[draw.deck]; },
                   [&](const OneOf<Attack, PlayOnSeat> auto& /*raid*/) { ++habits.attacks; },
                   [&](const Store& /*store*/) { ++habits.stores; },
                   [](const auto& /*other*/) {},
               },
               command);
}

PerSeat<Habits> playDealt(const Pack& pack, const Setup& setup,
                          const PerSeat<const bots::Strategy*>& seated, Random seeds) {
    Chance chance{seeds.next(), shuffled(pack, seeds)};
    State state = start(pack, setup, chance);
    const Table& table = state.table;
    PerSeat<Habits> habits;
    std::vector<Command> legal;
    Random whims{seeds.next()};
    while (table.phase != Phase::Over) {
        if (table.drawsLeft == drawsPerTurn) { // a turn's dice owe nothing to the turns before
            chance = Chance{chance.cardStream(), Random{seeds.next()}, chance.stack()};
        }
        const Seat seat = table.toAct();
        listLegal(pack, table, state.hands[seat], legal);
        const Command command = (*seated[seat])({pack, table, state.hands[seat], legal}, whims);
        step(pack, state, command, chance);
        note(habits[seat], command);
        habits[seat].mostSpecialsHeld =
            std::max<int>(habits[seat].mostSpecialsHeld, table.backs[seat][Deck::Special]);
    }
    const SeatSet winners = resultOf(table).winners;
    for (const Seat seat : table.seats()) {
        const Cabin& cabin = table.cabins[seat];
        habits[seat].won = winners.contains(seat) ? 1.0 / winners.size() : 0;
        habits[seat].built =
            cabin.count(Kind::Animal) + cabin.count(Kind::Heat) + cabin.count(Kind::Ally);
    }
    return habits;
}

} // namespace

bots::Character guessCharacter(const Habits& habits) {
    const PerDeck<int>& draws = habits.draws;
    if (3 * draws[Deck::Cabin] >= draws[Deck::Food] + draws[Deck::Special]) {
        return bots::Character::Builder;
    }
    return draws[Deck::Food] > draws[Deck::Special] ? bots::Character::Cook
                                                    : bots::Character::Raider;
}

double shareInPlainGames(const Pack& pack, int players, Deck deck, std::optional<CardId> card,
                         int games) {
    Setup setup;
    setup.players = players;
    double won = 0;
    for (int seed = 0; seed < games; ++seed) {
        Chance chance{Random{static_cast<std::uint64_t>(seed)}.next()};
        bool hasCard = deck == Deck::Cabin;
        if (card && hasCard) {
            chance.stackCard(deck, *card);
        }
        State state = start(pack, setup, chance);
        while (state.table.phase != Phase::Over) {
            Command command =
                choose(pack, state.view(state.table.toAct()), bots::Level::Normal, {});
            if (state.table.turn == 0 && !hasCard) {
                hasCard = true;
                command = Draw{deck};
                if (card) {
                    chance.stackCard(deck, *card);
                }
            }
            step(pack, state, command, chance);
        }
        const SeatSet winners = resultOf(state.table).winners;
        won += winners.contains(0) ? 1.0 / winners.size() : 0;
    }
    return won / games;
}

std::vector<std::vector<Habits>> playDeal(const Pack& pack, const HouseRules& house,
                                          std::span<const bots::Strategy> players,
                                          std::uint64_t deal) {
    Setup setup;
    setup.players = static_cast<int>(players.size());
    setup.first = 0;
    setup.house = house;
    std::vector<std::vector<Habits>> byPlayer(players.size());
    for (int shift = 0; shift < setup.players; ++shift) {
        PerSeat<const bots::Strategy*> seated{};
        for (int player = 0; player < setup.players; ++player) {
            seated[(player + shift) % setup.players] = &players[player];
        }
        const PerSeat<Habits> habits = playDealt(pack, setup, seated, Random{Random{deal}.next()});
        for (int player = 0; player < setup.players; ++player) {
            byPlayer[player].push_back(habits[(player + shift) % setup.players]);
        }
    }
    return byPlayer;
}

} // namespace nevasca::benchmark
