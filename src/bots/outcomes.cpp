#include "outcomes.hpp"

#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

/// The card without its name and number of copies, for comparing effects.
Card essenceOf(Card card) {
    card.id.clear();
    card.copies = 0;
    return card;
}

float fraction(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

} // namespace

Outcomes::Outcomes(const Pack& pack) : pack_(pack) {
    for (const CardId card : pack.cards()) {
        twins_[card] = card;
        const Card essence = essenceOf(pack[card]);
        for (const CardId other : pack.cards(pack[card].kind)) {
            if (essence.kind != Kind::Food && essenceOf(pack[other]) == essence) {
                twins_[card] = other;
                break;
            }
        }
    }
}

void Outcomes::forEach(const Belief& before, const Command& command, const Visitor& visit) {
    const Trial trial{before, command, visit};
    const ChanceNeeded needed = chanceNeededBy(before.table(), command);
    switch (needed.type) {
    case ChanceType::None: visit(carryOut(trial), 1); break;
    case ChanceType::Card: drawEachCard(trial, needed.deck); break;
    case ChanceType::OneDie: rollOneDie(trial); break;
    case ChanceType::BothDice: rollBothDice(trial); break;
    case ChanceType::Battle: winAndLose(trial); break;
    case ChanceType::Weather: revealEachWeather(trial); break;
    }
}

Belief Outcomes::carryOut(const Trial& trial) {
    Belief after = trial.before;
    step(pack_, after.state, trial.command, chance_);
    chance_.clearStack();
    return after;
}

void Outcomes::drawEachCard(const Trial& trial, Deck deck) {
    const Pile& source = trial.before.source(deck);
    const int size = source.count(pack_.cards(deck));
    CardSet left = source.types() & pack_.cards(deck);
    while (!left.empty()) {
        const CardId card = *left.begin();
        int copies = 0;
        for (const CardId other : CardSet{left}) {
            if (twins_[other] == twins_[card]) {
                copies += source.count(other);
                left.erase(other);
            }
        }
        chance_.stackCard(deck, card);
        trial.visit(carryOut(trial), fraction(copies, size));
    }
}

void Outcomes::rollBothDice(const Trial& trial) {
    const Table& table = trial.before.table();
    const Odds odds = *oddsOf(pack_, table, trial.command);
    const Rescues rescues = rescuesIn(pack_, table, trial.before.hand());
    int needed = 2;
    while (twoDiceAtLeast(needed).favourable > odds.favourable) {
        ++needed;
    }

    // A failed roll matters only for its total, if Specials can reach from there, and for its
    // higher die, if the other can be rolled again.
    struct Alike {
        int key;
        Dice dice;
        int ways;
    };
    std::array<Alike, dieFaces * dieFaces> groups{};
    auto end = groups.begin();
    for (int high = 1; high <= dieFaces; ++high) {
        for (int low = 1; low <= high; ++low) {
            const int shortfall = needed - high - low;
            const int key = shortfall <= 0 ? -1
                                           : (shortfall <= rescues.added ? shortfall : 0) * 8 +
                                                 (rescues.dieRolls > 0 ? high : 0);
            const auto group = std::ranges::find(groups.begin(), end, key, &Alike::key);
            if (group == end) {
                *end++ = {key, {low, high}, 0};
            }
            group->ways += low == high ? 1 : 2;
        }
    }
    std::for_each(groups.begin(), end, [&](const Alike& group) {
        chance_.stackDie(group.dice[1]);
        chance_.stackDie(group.dice[0]);
        trial.visit(carryOut(trial), fraction(group.ways, odds.outcomes));
    });
}

void Outcomes::rollOneDie(const Trial& trial) {
    for (int face = 1; face <= dieFaces; ++face) {
        chance_.stackDie(face);
        const Belief after = carryOut(trial);
        if (after.table().phase != Phase::Test) {
            trial.visit(after, fraction(dieFaces + 1 - face, dieFaces));
            return;
        }
        trial.visit(after, fraction(1, dieFaces));
    }
}

void Outcomes::winAndLose(const Trial& trial) {
    const auto roll = [&](int attacker, int defender) {
        for (const int face : {defender, defender, attacker, attacker}) {
            chance_.stackDie(face);
        }
        return carryOut(trial);
    };
    const Belief raided = roll(dieFaces, 1);
    if (raided.table().inBattle()) { // someone is asked for Specials first
        trial.visit(raided, 1);
        return;
    }
    const Table& table = trial.before.table();
    const Odds odds = *oddsOf(pack_, table, trial.command);
    const int raids =
        table.phase == Phase::Defend ? odds.outcomes - odds.favourable : odds.favourable;
    trial.visit(raided, fraction(raids, odds.outcomes));
    trial.visit(roll(1, dieFaces), fraction(odds.outcomes - raids, odds.outcomes));
}

void Outcomes::revealEachWeather(const Trial& trial) {
    const Table& table = trial.before.table();
    const Belief after = carryOut(trial);
    if (after.table().round() == table.round()) {
        trial.visit(after, 1);
        return;
    }
    const IdSet<WeatherId> toCome = weatherToCome(pack_, table);
    for (const WeatherId weather : toCome) {
        chance_.stackWeather(weather);
        trial.visit(carryOut(trial), fraction(1, toCome.size()));
    }
}

} // namespace nevasca::bots
