#include "features.hpp"

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/odds.hpp>

#include <algorithm>
#include <functional>

namespace nevasca::bots {

using namespace rules;

namespace {

constexpr int inputsPerSeat = 57;

/// The lasting bonuses of a cabin, whatever the weather.
struct Strength {
    int attack = 0;
    int defence = 0;
    int cooking = 0;
    int taming = 0;
};

int tamingOf(const Card& card) {
    return card.testBonus[Group::Animal] +
           std::max(card.testBonus[Group::AttackAnimal], card.testBonus[Group::DefenceAnimal]);
}

Strength strengthOf(const Pack& pack, const Pile& pile, CardSet among) {
    Strength strength;
    for (const CardId id : pile.types() & among) {
        // Binding every field makes a new one fail to compile until it is handled. The fields of
        // Specials are read in describeSpecialsInHand().
        const auto& [name, kind, inBox, attack, defence, testBonus, boost, rerolls, passesTest,
                     freeAttack] = pack[id];
        const int copies = pile.count(id);
        strength.attack += copies * attack;
        strength.defence += copies * defence;
        strength.cooking += copies * testBonus[Group::Food];
        strength.taming += copies * tamingOf(pack[id]);
    }
    return strength;
}

class Describer {
public:
    Describer(const Pack& pack, const Belief& belief, Features& features)
        : pack_(pack), belief_(belief), table_(belief.table()), hand_(belief.hand()),
          features_(features), unseenSpecials_(belief.unseen().count(pack.cards(Kind::Special))),
          unseenStrength_(strengthOf(pack, belief.unseen(), pack.cards(Kind::Special))) {
        for (Seat seat = 0; seat < table_.players; ++seat) {
            strengths_[seat] = strengthOf(pack, table_.cabins[seat].cards(), pack.cards());
            // HouseRules::help is encoded as if cabin cards gave the same bonus.
            for (int Strength::* helped :
                 {&Strength::defence, &Strength::cooking, &Strength::taming}) {
                strengths_[seat].*helped += table_.house.help[seat];
            }
        }
    }

    void describeAll() {
        describeClock();
        describeHouseRules();
        describeWeather();
        describeDecks();
        describeFoodInHand();
        describeCabinCardsInHand();
        describeSpecialsInHand();
        describeTest();
        assert(next_ <= Features::count - maxPlayers * inputsPerSeat);

        Seat seat = belief_.seat;
        for (int place = 0; place < table_.players; ++place, seat = table_.after(seat)) {
            // The right-hand neighbour has the same inputs with three players as with four.
            const int slot = place > 1 && place == table_.players - 1 ? maxPlayers - 1 : place;
            next_ = Features::count - (slot + 1) * inputsPerSeat;
            describeCabin(seat);
            describeRivalry(seat);
            assert(next_ <= Features::count - slot * inputsPerSeat);
        }
        features_.size = size_;
    }

private:
    void put(double value) {
        features_.inputs[size_] = {next_++, static_cast<float>(value)};
        size_ += value != 0 ? 1 : 0;
    }
    void flag(bool set) { put(set ? 1 : 0); }
    /// Capped, so that an extreme pack looks like the strongest that training has seen.
    void amount(int value, int most) { put(2.0 * std::clamp(value, -most, most) / most); }
    /// One-hot encoding of 1 to `most`; a higher value counts as `most`.
    void oneOf(int value, int most) {
        features_.inputs[size_] = {next_ + std::min(value, most) - 1, 1};
        size_ += value > 0 ? 1 : 0;
        next_ += most;
    }
    /// For a small count whose first few matter most.
    void steps(int value, int most) {
        for (int step = 1; step < most; ++step) {
            flag(value >= step);
        }
        put(std::clamp(value - most + 1, 0, 4) / 2.0);
    }

    bool ownTurn() const { return table_.turn == belief_.seat; }
    const Cabin& ownCabin() const { return table_.cabins[belief_.seat]; }

    void describeClock() {
        oneOf(table_.players - 1, maxPlayers - 1);
        oneOf(table_.rounds - table_.round() + 1, maxRounds);
        amount(table_.rounds - table_.round(), maxRounds);
        for (const bool applies : {ownTurn(), !ownTurn()}) {
            oneOf(applies ? table_.drawsLeft : 0, drawsPerTurn);
            oneOf(applies ? table_.actionsLeft : 0, actionsPerTurn);
        }
    }

    /// House rules with no input here show in the rounds, the target, the hands and the odds.
    void describeHouseRules() {
        // Binding every field makes a new one fail to compile until it is handled.
        const auto& [foodToWin, openingHand, firstDifficulty, mostSpecials, furyCounts,
                     lastFoodSafe, fairFinish, help] = table_.house;
        amount(firstDifficulty.value_or(easiestTest) - easiestTest, 2);
        put(mostSpecials ? 4.0 / *mostSpecials : 0);
        amount(mostSpecials ? table_.backs[belief_.seat][Deck::Special] - *mostSpecials : 0, 4);
        flag(furyCounts);
        flag(lastFoodSafe);
        flag(fairFinish);
        flag(table_.liveTarget() == 0);
    }

    using Climate = std::array<int, 8>;

    static void addTo(Climate& climate, const Weather& weather) {
        // Binding every field makes a new one fail to compile until it is handled.
        const auto& [name, bonus, cancels, forbidsHeat, forbidsAttacks, forbidsSpecials] = weather;
        const Climate traits{forbidsHeat,
                             forbidsAttacks,
                             forbidsSpecials,
                             cancels[RollType::Defence].contains(Kind::Animal),
                             cancels[RollType::Test].contains(Kind::Ally),
                             bonus[RollType::Attack],
                             bonus[RollType::Defence],
                             bonus[RollType::Test]};
        std::ranges::transform(climate, traits, climate.begin(), std::plus{});
    }

    void describeWeather() {
        Climate now{};
        addTo(now, pack_[table_.weather()]);
        for (const int trait : now) {
            amount(trait, 2);
        }
        Climate ahead{};
        int cards = 0;
        if (table_.round() < table_.rounds) {
            for (const WeatherId weather : weatherToCome(pack_, table_)) {
                addTo(ahead, pack_[weather]);
                ++cards;
            }
        }
        const double share = 1.0 / std::max(cards, 1);
        for (const int trait : ahead) {
            put(std::clamp(trait * share, -1.0, 1.0));
        }
    }

    void describeDecks() {
        const int discardedFood = table_.discards.count(pack_.cards(Deck::Food));
        amount(table_.deckSizes[Deck::Food], 30);
        amount(discardedFood, 20);
        amount(std::max(0, 6 - table_.deckSizes[Deck::Food] - discardedFood), 6);
        const Pile& specials = belief_.source(Deck::Special);
        const int left = std::max(1, specials.count(pack_.cards(Deck::Special)));
        const Strength toDraw = strengthOf(pack_, specials, pack_.cards(Deck::Special));
        put(3.0 * specials.count(pack_.freeAttacks()) / left);
        put(std::min(2.0, 0.75 * toDraw.defence / left));
        put(std::min(2.0, 3.0 * toDraw.attack / left));
        amount(table_.deckSizes[Deck::Special], 30);
        amount(std::max(0, 6 - table_.deckSizes[Deck::Special]), 6);
        amount(table_.discards.count(pack_.freeAttacks()), 4);
    }

    void describeFoodInHand() {
        const Pile& source = belief_.source(Deck::Food);
        int triples = 0;
        std::array<int, cardsToStore> dishes{}; // by the cards left over from triples
        std::array<int, cardsToStore> toDraw{};
        for (const CardId dish : pack_.cards(Deck::Food)) {
            triples += hand_.count(dish) / cardsToStore;
            ++dishes[hand_.count(dish) % cardsToStore];
            toDraw[hand_.count(dish) % cardsToStore] += source.count(dish);
        }
        const double share = 2.0 / std::max(1, toDraw[0] + toDraw[1] + toDraw[2]);
        steps(triples, 3);
        steps(dishes[2], 3);
        steps(dishes[1], 3);
        put(share * toDraw[2]);
        put(share * toDraw[1]);
        const int storable = std::min(triples, ownTurn() ? table_.actionsLeft : actionsPerTurn);
        const int inReach = ownCabin().food() + storable;
        oneOf(table_.liveTarget() > 0 ? inReach - table_.liveTarget() + 3 : 0, 3);
        amount(std::max(0, triples + ownCabin().food() - mostFoodBeside(table_, belief_.seat)), 4);
        amount(inReach - mostFoodBeside(table_, belief_.seat), 4);
    }

    void describeCabinCardsInHand() {
        const Strength animals = strengthOf(pack_, hand_, pack_.cards(Kind::Animal));
        const Strength allies = strengthOf(pack_, hand_, pack_.cards(Kind::Ally));
        for (const int held : {animals.attack, animals.defence, allies.attack, allies.defence,
                               allies.cooking, hand_.count(pack_.cards(Kind::Heat))}) {
            steps(held, 2);
        }
    }

    void describeSpecialsInHand() {
        int guards = 0;
        int attack = 0;
        int boosts = 0;
        int boost = 0;
        int gifts = 0;
        int rerolls = 0;
        int animalPasses = 0;
        int foodPasses = 0;
        for (const CardId id : hand_.types() & pack_.cards(Kind::Special)) {
            const Card& card = pack_[id];
            const int copies = hand_.count(id);
            guards += card.defence > 0 ? copies : 0;
            attack += card.attack * copies;
            boosts += card.boost > 0 ? copies : 0;
            boost += card.boost * copies;
            gifts += card.rerolls > 0 ? copies : 0;
            rerolls += card.rerolls * copies;
            if (!card.passesTest.empty()) {
                (card.passesTest.contains(Group::Food) ? foodPasses : animalPasses) += copies;
            }
        }
        steps(guards, 4);
        steps(hand_.count(pack_.freeAttacks()), 4);
        steps(attack, 3);
        steps(animalPasses, 2);
        amount(boosts, 4);
        put(std::min(boost + 3 * foodPasses, 9) / 3.0);
        amount(gifts, 4);
        put(std::min(rerolls, 9) / 3.0);
        attackInHand_ = attack;
    }

    /// The chance of passing the test under way by spending every rescue, but no further action.
    double chanceToRescue(int needed, const Rescues& rescues, int heat) const {
        const auto [low, high] = std::minmax(table_.test.dice[0], table_.test.dice[1]);
        if (low + high + rescues.added >= needed) {
            return 1;
        }
        double fails = 1;
        for (int roll = 0; roll < std::min(rescues.dieRolls, 4); ++roll) {
            fails *= 1 - oneDieAtLeast(needed - rescues.added - high).probability();
        }
        for (int flip = 0; flip < std::min(heat, 4); ++flip) {
            fails *= 1 - twoDiceAtLeast(needed - rescues.added).probability();
        }
        return 1 - fails;
    }

    void describeTest() {
        if (table_.phase != Phase::Test) {
            return;
        }
        const CardId card = table_.test.card;
        const int needed = testNeeds(pack_, table_, card);
        const Pile& known = belief_.state.hands[table_.turn];
        const int heat = usableHeat(pack_, table_);
        const Rescues rescues = rescuesIn(pack_, table_, known);
        double rescued = chanceToRescue(needed, rescues, heat);
        for (const CardId special : usableSpecials(pack_, table_, known)) {
            if (passesTest(pack_, special, card)) {
                rescued = 1;
            }
        }
        const double retried =
            table_.actionsLeft > 0 ? (1 - rescued) * twoDiceAtLeast(needed).probability() : 0;
        const double forFree = chanceToRescue(needed, rescuesIn(pack_, table_, {}), heat);

        const Kind kind = pack_[card].kind;
        const bool attacks = pack_[card].attack > 0;
        for (const bool applies : {ownTurn() && kind == Kind::Food, ownTurn() && kind == Kind::Heat,
                                   ownTurn() && kind == Kind::Animal && attacks,
                                   ownTurn() && kind == Kind::Animal && !attacks}) {
            put(applies ? rescued : 0);
            put(applies ? retried : 0);
        }
        put(ownTurn() ? rescued - forFree : 0);
        put(!ownTurn() && kind == Kind::Food ? rescued + retried : 0);
    }

    void describeCabin(Seat seat) {
        const Cabin& cabin = table_.cabins[seat];
        const Strength& strength = strengths_[seat];
        flag(seat == table_.turn);
        flag(table_.placeInRound(seat) > table_.placeInRound(table_.turn));
        amount(cabin.food(), 10);
        oneOf(cabin.food() + 1, 6);
        oneOf(table_.liveTarget() > 0 ? cabin.food() - table_.liveTarget() + 5 : 0, 6);
        const int lead = cabin.food() - mostFoodBeside(table_, seat);
        oneOf(lead + 3, 5);
        amount(lead, 6);
        amount(strength.attack, 6);
        amount(strength.defence, 6);
        amount(strength.cooking, 4);
        amount(strength.taming, 4);
        amount(cabin.count(Kind::Animal), 6);
        steps(cabin.count(Kind::Heat), 2);
        amount(cabin.flippedHeat(), 3);
        amount(std::max(0, cabin.food() - cabin.count(Kind::Ally)), 3);
        put(2 * twoDiceAtLeast(nextDifficulty(table_, seat, Kind::Food) - strength.cooking)
                    .probability());
        amount(table_.house.help[seat], 3);
        amount(table_.backs[seat][Deck::Cabin], 8);
        put(std::min<int>(table_.backs[seat][Deck::Food], 15) / 5.0);
        put(std::min<int>(table_.backs[seat][Deck::Special], 20) / 5.0);
    }

    /// How `seat` stands against the seat that is judging, or against the one whose turn it is.
    void describeRivalry(Seat seat) {
        const Seat turn = table_.turn;
        const bool exposed =
            seat != turn && hasLoot(table_, seat) && !pack_[table_.weather()].forbidsAttacks;
        const int edge = exposed ? advantage(pack_, table_, turn, seat) : 0;
        const double raid = exposed ? attackWins(edge).probability() : 0;
        const bool open = table_.actionsLeft > 0 && table_.areNeighbours(turn, seat) &&
                          !table_.attacked.contains(seat);
        put(open ? 2 * raid : 0);
        const bool furious = ownTurn() &&
                             !(table_.house.furyCounts && table_.attacked.contains(seat)) &&
                             !(usableSpecials(pack_, table_, hand_) & pack_.freeAttacks()).empty();
        put(furious ? 2 * raid : 0);
        if (seat == belief_.seat) {
            return;
        }
        const Strength& own = strengths_[belief_.seat];
        put(2 * attackWins(own.attack - strengths_[seat].defence).probability());
        put(2 * attackWins(strengths_[seat].attack - own.defence).probability());
        const int ahead = ownCabin().improvements() - table_.cabins[seat].improvements();
        const int foodAhead = ownCabin().food() - table_.cabins[seat].food();
        amount(ahead - foodAhead, 4);
        put(std::clamp(ahead - foodAhead, -1, 1));
        const bool canAdd =
            (open || furious) && exposed && ownTurn() && !pack_[table_.weather()].forbidsSpecials;
        put(canAdd ? 2 * (attackWins(edge + attackInHand_).probability() - raid) : 0);
        describeHiddenHand(seat);
    }

    /// Estimates a rival's hand from its card backs and the unseen cards.
    void describeHiddenHand(Seat seat) {
        const int held = table_.backs[seat][Deck::Special];
        oneOf(table_.backs[seat][Deck::Food], 9);
        const double share = held / std::max(1.0, 1.0 * unseenSpecials_);
        put(std::min(3.0, share * unseenStrength_.defence / 6));
        put(std::min(3.0, share * unseenStrength_.attack / 2));
        put(std::min(3.0, share * belief_.unseen().count(pack_.freeAttacks()) / 1.5));
        oneOf(held, 2);
    }

    const Pack& pack_;
    const Belief& belief_;
    const Table& table_;
    const Pile& hand_;
    Features& features_;
    int unseenSpecials_;
    Strength unseenStrength_;
    PerSeat<Strength> strengths_;
    int attackInHand_ = 0;
    int next_ = 0;
    int size_ = 0;
};

} // namespace

Features describe(const Pack& pack, const Belief& belief) {
    Features features;
    Describer{pack, belief, features}.describeAll();
    return features;
}

} // namespace nevasca::bots
