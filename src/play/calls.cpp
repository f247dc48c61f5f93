#include "play/calls.hpp"

#include "bots/passing.hpp"

#include <nevasca/rules/odds.hpp>

#include <algorithm>
#include <map>

namespace nevasca::play {

using namespace rules;

namespace {

using Commands = std::vector<Command>;

class Answerer {
public:
    Answerer(const Pack& pack, const Table& table, const Pile& hand)
        : pack_(pack), table_(table), hand_(hand) {
        listLegal(pack, table, hand, legal_);
    }

    /// Never a Replace, because which Ally leaves is a choice to make with the hand open.
    Commands play(CardId card) const {
        return best<Equip, Summon>([&](auto use) { return use.card == card ? 1 : 0; });
    }

    /// It equips the dish that is furthest from a set of three, and stores when only sets are left.
    Commands dish() const {
        const Commands spare = best<Equip>([&](Equip equip) {
            const int beyondSets = hand_.count(equip.card) % cardsToStore;
            const bool isSpare = pack_[equip.card].kind == Kind::Food && beyondSets > 0;
            return isSpare ? cardsToStore - beyondSets : 0;
        });
        return spare.empty() ? store() : spare;
    }

    Commands store() const {
        return best<Store>([](Store /*any*/) { return 1; });
    }

    Commands freeRaid(Seat target) const {
        return best<PlayOnSeat>([&](PlayOnSeat raid) { return raid.target == target ? 1 : 0; });
    }

    Commands battleCard() const {
        return best<Play>([&](Play play) { return chance(play) - chance(Pass{}); });
    }

    Commands rune() const {
        Commands answer = battleCard();
        Table after = table_;
        if (!answer.empty()) {
            --after.backs[table_.defender][Deck::Special];
        }
        if (isAskedForSpecials(pack_, after, table_.defender)) {
            answer.emplace_back(Pass{});
        }
        return answer;
    }

    Commands save() const {
        Commands boosts = smallestBoosts();
        if (!boosts.empty()) {
            return boosts;
        }
        return best<Play>([&](Play play) { return passes(play.card) ? 1 : 0; });
    }

    /// The lower die, and among equal chances the card with fewer rolls.
    Commands reroll() const {
        const int lower = table_.test.dice[1] < table_.test.dice[0] ? 1 : 0;
        return best<PlayOnDie>([&](PlayOnDie play) {
            const double thrift = 1e-6 / powersOf(pack_[play.card]).dieRolls;
            return play.die == lower ? chance(play) + thrift : 0;
        });
    }

private:
    /// The first legal command of those types with the highest worth; none if no worth is above 0.
    template <class... Types>
    Commands best(const auto& worthOf) const {
        Commands found;
        double highest = 0;
        for (const Command& command : legal_) {
            const double worth = std::visit(
                Overloaded{[&](OneOf<Types...> auto use) -> double { return worthOf(use); },
                           [](auto /*other*/) { return 0.0; }},
                command);
            if (worth > highest) {
                highest = worth;
                found = {command};
            }
        }
        return found;
    }

    /// The cards with the smallest sum that makes up the shortfall, and the fewest of them.
    Commands smallestBoosts() const {
        const int shortfall = testShortfall(pack_, table_);
        std::map<int, Commands> bySum{{0, {}}};
        for (const CardId card : hand_.types()) {
            const int amount = amountOf(pack_[card], RollType::Test);
            if (amount <= 0 || passes(card) || findRefusal(pack_, table_, hand_, Play{card})) {
                continue;
            }
            for (int copy = 0; copy < std::min(hand_.count(card), shortfall); ++copy) {
                for (auto [sum, cards] : std::map{bySum}) {
                    cards.emplace_back(Play{card});
                    const auto known = bySum.find(sum + amount);
                    const bool isBetter =
                        known == bySum.end() || cards.size() < known->second.size();
                    if (sum < shortfall && isBetter) {
                        bySum[sum + amount] = cards;
                    }
                }
            }
        }
        const auto enough = bySum.lower_bound(shortfall);
        return enough != bySum.end() ? enough->second : Commands{};
    }

    bool passes(CardId special) const { return passesTest(pack_, special, table_.test.card); }
    double chance(const Command& command) const { return *chanceOf(command, pack_, table_); }

    const Pack& pack_;
    const Table& table_;
    const Pile& hand_;
    Commands legal_;
};

} // namespace

Commands answerTo(Call call, const Pack& pack, const Table& table, const Pile& hand,
                  std::span<const CardId> aside) {
    const Answerer answerer{pack, table, hand};
    switch (call.purpose) {
    case Call::Aside: return answerer.play(aside[call.which]);
    case Call::Dish: return answerer.dish();
    case Call::Store: return answerer.store();
    case Call::FreeRaid: return answerer.freeRaid(call.which);
    case Call::Attack: return answerer.battleCard();
    case Call::Rune: return answerer.rune();
    case Call::Save: return answerer.save();
    case Call::Reroll: return answerer.reroll();
    }
    Q_UNREACHABLE();
}

std::optional<Call> callFor(const Command& command, const Pack& pack, const Table& table,
                            std::span<const CardId> aside) {
    const std::optional<CardId> card = cardOf(command);
    if (!card || std::holds_alternative<Replace>(command)) {
        return std::nullopt;
    }
    if (const auto place = std::ranges::find(aside, *card); place != aside.end()) {
        return Call{Call::Aside, static_cast<int>(place - aside.begin())};
    }
    if (pack[*card].kind == Kind::Food) {
        return Call{std::holds_alternative<Store>(command) ? Call::Store : Call::Dish};
    }
    if (const auto* raid = std::get_if<PlayOnSeat>(&command)) {
        return Call{Call::FreeRaid, raid->target};
    }
    if (table.inBattle()) {
        return Call{table.phase == Phase::Attack ? Call::Attack : Call::Rune};
    }
    if (table.phase == Phase::Test) {
        return Call{std::holds_alternative<Play>(command) ? Call::Save : Call::Reroll};
    }
    return std::nullopt;
}

std::optional<double> chanceOf(const Command& command, const Pack& pack, const Table& table) {
    if (chanceNeededBy(table, command).type == ChanceType::OneDie) {
        return bots::chanceToPass(pack, table, command, {});
    }
    const std::optional<Odds> odds = oddsOf(pack, table, command);
    return odds ? std::optional{odds->probability()} : std::nullopt;
}

} // namespace nevasca::play
