#include "rules_of_thumb.hpp"

#include "belief.hpp"

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/odds.hpp>
#include <nevasca/rules/result.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

constexpr double pointless = -100;
constexpr double barelyUseful = 0.001;
constexpr double obvious = 100;

/// Amounts above `most` are valued as `most`. They add little to a roll of two dice, and in
/// proportion they would outweigh Food: a huge Special would be too precious ever to play.
int capped(int amount, int most) { return std::min(amount, most); }

/// What each command is worth, counted roughly in Food. Stopping (ending the turn, passing, giving
/// up) is worth nothing. The coefficients were fitted in matches and rounded.
class Worth {
public:
    Worth(const Decision& decision, const Taste& taste)
        : pack_(decision.pack), table_(decision.table), hand_(decision.hand), taste_(taste),
          cabin_(table_.cabins[table_.turn]), turnsLeft_(table_.rounds - table_.round()) {
        for (const CardId dish : hand_.types() & pack_.cards(Kind::Food)) {
            triples_ += hand_.count(dish) / cardsToStore;
            pairs_ += hand_.count(dish) % cardsToStore == cardsToStore - 1 ? 1 : 0;
        }
    }

    double operator()(EndTurn /*endTurn*/) const { return hasReachedTarget(table_) ? obvious : 0; }

    double operator()(const Draw& draw) const {
        const double costOfAction = table_.phase == Phase::Act ? 0.05 : 0;
        return std::max(barelyUseful, worthOfDrawing(draw.deck) - costOfAction);
    }

    /// A triple cannot be stolen from the hand, so it waits there until time runs short.
    double operator()(const Store& /*store*/) const {
        if (table_.liveTarget() > 0 && cabin_.food() + storable() >= table_.liveTarget()) {
            return obvious / 2;
        }
        return taste_.storing + (triples_ > 2 * turnsLeft_ ? 1 : 0.12 + 0.06 * cabin_.food());
    }

    double operator()(const Summon& summon) const { return lastingWorth(summon.card); }
    double operator()(const Replace& replace) const {
        return lastingWorth(replace.card) - lastingWorth(replace.old);
    }

    double operator()(const Equip& equip) const {
        const double gain = chanceWithHelp(equip.card) * prize(equip.card);
        if (pack_[equip.card].kind != Kind::Food) {
            return 0.8 * gain;
        }
        // The nearer a dish is to a triple, the more a test puts at stake.
        const int leftOver = hand_.count(equip.card) % cardsToStore;
        return 1.3 * gain - (leftOver == 0 ? 0.9 : thrift() * 0.08 * (1 + leftOver));
    }

    double operator()(const Attack& attack) const { return worthOfRaid(attack.target, 0); }

    /// A free attack comes after the actions, which may strengthen it.
    double operator()(const PlayOnSeat& play) const {
        const double kept = turnsLeft_ == 0 ? 0 : 0.2 + future();
        const double worth = worthOfRaid(play.target, pack_[play.card].attack) - kept;
        return table_.actionsLeft > 0 ? worth * barelyUseful / obvious : worth;
    }

    double operator()(const Play& play) const {
        if (table_.phase == Phase::Test) {
            return worthOfRescue(play.card);
        }
        const double gain = odds(play) - odds(Pass{});
        return table_.phase == Phase::Defend
                   ? gain - thrift() * 0.045 * capped(pack_[play.card].defence, 4)
                   : gain - 0.055 * capped(pack_[play.card].attack, 2);
    }

    double operator()(const PlayOnDie& play) const {
        const int rolls = powersOf(pack_[play.card]).dieRolls;
        const double once = chanceOfDie(play.die, amountOf(pack_[play.card], RollType::Test));
        const double chance = rolls > 1 ? once * (2 - once) : once;
        return chance * prize(table_.test.card) - thrift() * 0.08 * capped(rolls, 2);
    }

    /// A spare roll is free, and lost if it is not used.
    double operator()(const Reroll& reroll) const {
        const double chance = chanceOfDie(reroll.die, 0);
        return chance > 0 ? obvious + chance : pointless;
    }

    double operator()(FlipHeat flip) const {
        return 0.4 + 1.4 * odds(flip) * prize(table_.test.card);
    }

    double operator()(Retry retry) const {
        const bool crowdsOutATriple = triples_ >= table_.actionsLeft;
        return odds(retry) * prize(table_.test.card) - (crowdsOutATriple ? 0.3 : 0.05);
    }

    double operator()(GiveUp /*giveUp*/) const { return 0; }
    double operator()(Pass /*pass*/) const { return 0; }

private:
    double odds(const Command& command) const {
        return oddsOf(pack_, table_, command).value_or(Odds{}).probability();
    }
    int storable() const { return std::min(triples_, table_.actionsLeft); }
    /// How much of the game is still to come, from 1 down to 0.
    double future() const { return turnsLeft_ / (maxRounds - 1.0); }
    /// How much it is worth to keep a card: little, with no turn left to use it in.
    double thrift() const { return turnsLeft_ == 0 ? 0.1 : 1; }

    /// Specials first, above all with a strong attack; Food as the end comes near.
    double worthOfDrawing(Deck deck) const {
        const int held = table_.backs[table_.turn][deck];
        if (deck == Deck::Cabin) {
            const double liking = taste_.cabinCards + (held <= 2 ? taste_.restocking : 0);
            return ((0.28 + liking) * future() - 0.03) / (1 + 0.2 * held);
        }
        if (deck == Deck::Special) {
            const int attack = capped(attackBonus(pack_, table_, table_.turn), 4);
            const bool tooLate = turnsLeft_ == 0 && pack_[table_.weather()].forbidsSpecials;
            const double first = 1.05 + 0.24 * attack - 0.21 * cabin_.food() + taste_.specials;
            return tooLate || held >= taste_.specialsWanted ? 0 : first / (1 + 0.26 * held);
        }
        const int actionsAfter = table_.actionsLeft - (table_.phase == Phase::Act ? 1 : 0);
        if (turnsLeft_ == 0 && actionsAfter <= triples_) {
            return 0;
        }
        const double completesATriple = 1.0 * pairs_ / pack_.cards(Kind::Food).size();
        return (held == 0 ? 0.48 : 0.4) + 0.18 * completesATriple - 0.26 * future() +
               taste_.foodCards / (1 + 0.2 * held);
    }

    /// The worth of having the card in the cabin for the rest of the game.
    double lastingWorth(CardId id) const {
        const Card& card = pack_[id];
        const double battles = taste_.attack * capped(card.attack, 6) * (0.45 + 0.7 * future()) +
                               taste_.defence * capped(card.defence, 6) * (0.4 + 0.4 * future());
        const int taming = card.testBonus[Group::Animal] + card.testBonus[Group::AttackAnimal] +
                           card.testBonus[Group::DefenceAnimal] + card.testBonus[Group::Heat];
        const double tests =
            (0.55 * capped(card.testBonus[Group::Food], 6) + 0.15 * capped(taming, 6)) * future();
        const double warmth = (0.15 + 1.2 * future()) / (1 + 0.2 * cabin_.count(Kind::Heat));
        const double worth = battles * (table_.players > 2 ? 1.2 : 1) + tests +
                             (card.kind == Kind::Heat ? warmth : 0);
        return worth * (1 + (taste_.building - 1) * future());
    }

    /// The worth of passing a test for the card.
    double prize(CardId card) const {
        if (pack_[card].kind != Kind::Food) {
            return lastingWorth(card);
        }
        const double point = cabin_.food() + storable() + 1 == table_.liveTarget() ? 2 : 1;
        return point + std::max(0.0, lastingWorth(card));
    }

    /// The chance of passing a new test, counting roughly on the available Heat and Specials.
    double chanceWithHelp(CardId card) const {
        for (const CardId special : usableSpecials(pack_, table_, hand_)) {
            if (passesTest(pack_, special, card)) {
                return 1;
            }
        }
        const Rescues rescues = rescuesIn(pack_, table_, hand_);
        const int help = std::min(rescues.added + rescues.dieRolls, 3);
        const double failsOnce =
            1 - twoDiceAtLeast(testNeeds(pack_, table_, card) - help).probability();
        double fails = failsOnce;
        for (int flips = usableHeat(pack_, table_); flips > 0; --flips) {
            fails *= failsOnce;
        }
        return 1 - fails;
    }

    /// The chance of passing by rolling one die again, with what the hand can add afterwards. Only
    /// the lower die is worth rolling.
    double chanceOfDie(int die, int addedByCard) const {
        const int face = table_.test.dice[die];
        const int added = std::max(addedByCard, rescuesIn(pack_, table_, hand_).added);
        return face > table_.test.dice[1 - die]
                   ? 0
                   : oneDieAtLeast(face + testShortfall(pack_, table_) - added).probability();
    }

    double worthOfRescue(CardId special) const {
        const CardId tested = table_.test.card;
        if (passesTest(pack_, special, tested)) {
            return prize(tested) - thrift() * 0.03;
        }
        const int missing = testShortfall(pack_, table_);
        const int added = amountOf(pack_[special], RollType::Test);
        if (added <= 0 || missing > rescuesIn(pack_, table_, hand_).added) {
            return pointless;
        }
        const double spent =
            added >= missing ? capped(added, 3) : missing + 0.1; // one card beats two
        return prize(tested) - thrift() * 0.1 * spent;
    }

    /// A raid gains one Food and takes one from a rival, which counts most against the leader.
    double worthOfRaid(Seat target, int ownAttack) const {
        int inHand = 0;
        for (const CardId special : usableSpecials(pack_, table_, hand_)) {
            inHand = std::max(inHand, pack_[special].attack);
        }
        const int edge =
            std::max(ownAttack, inHand) + advantage(pack_, table_, table_.turn, target);
        const int backs =
            isAskedForSpecials(pack_, table_, target) ? table_.backs[target][Deck::Special] : 0;
        const double chance = attackWins(edge).probability() * (1 - 0.04 * std::min(backs, 4));

        const int food = table_.cabins[target].food();
        double harm = table_.players == 2 ? 1.25 : 0.45;
        if (food < mostFoodBeside(table_, table_.turn)) {
            harm = 0.3;
        } else if (table_.liveTarget() > 0 && food + 2 >= table_.liveTarget()) {
            harm += 0.15;
        }
        // The character's taste is ignored for a raid that may decide the game.
        const bool decisive =
            turnsLeft_ == 0 ||
            (table_.liveTarget() > 0 && std::max(food, cabin_.food()) + 1 >= table_.liveTarget());
        return chance * (1 + harm + 0.13 * cabin_.food()) + (decisive ? 0 : taste_.raiding);
    }

    const Pack& pack_;
    const Table& table_;
    const Pile& hand_;
    const Taste& taste_;
    const Cabin& cabin_;
    int turnsLeft_;
    int triples_ = 0;
    int pairs_ = 0;
};

template <class Bias>
Command worthiest(const Decision& decision, const Taste& taste, const Bias& bias) {
    const Worth worth{decision, taste};
    // The last legal command is the one that stops, if any does. It wins a tie.
    const Command* best = &decision.legal.back();
    double highest = bias(std::visit(worth, *best));
    for (const Command& command : decision.legal.first(decision.legal.size() - 1)) {
        if (const double biased = bias(std::visit(worth, command)); biased > highest) {
            highest = biased;
            best = &command;
        }
    }
    return *best;
}

} // namespace

Command byRulesOfThumb(const Decision& decision, const Taste& taste) {
    return worthiest(decision, taste, std::identity{});
}

Command byWhim(const Decision& decision, const Taste& taste, Random& random) {
    // Random noise of up to this much Food per worth. The normal player then wins about 3 in 4.
    constexpr double whim = 1.7;
    constexpr int grades = 1000;
    return worthiest(decision, taste, [&](double worth) {
        return worth > 0 ? worth + whim * random.below(grades) / grades : worth;
    });
}

} // namespace nevasca::bots
