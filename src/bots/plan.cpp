#include "plan.hpp"

#include <nevasca/rules/bonus.hpp>
#include <nevasca/rules/odds.hpp>

#include <algorithm>
#include <map>

namespace nevasca::bots {

using namespace rules;

namespace {

/// The exact chance of passing a test with a few Specials, some Heat and some spare rolls.
class RescueOdds {
public:
    struct Means {
        int needed = 0;
        int heat = 0;
        int spareRolls = 0;
        std::vector<CardId> specials{};

        // NOLINTNEXTLINE(modernize-use-nullptr): some versions take the hidden `< 0` for a pointer
        auto operator<=>(const Means&) const = default;
    };

    RescueOdds(const Pack& pack, CardId tested) : pack_(pack), tested_(tested) {}

    double rollingBoth(const Means& means) {
        double sum = 0;
        for (int face = 1; face <= dieFaces; ++face) {
            sum += rollingOne(means, face);
        }
        return sum / dieFaces;
    }

    double showing(const Means& means, int one, int other) {
        if (one + other >= means.needed) {
            return 1;
        }
        const Dice dice{std::max(one, other), std::min(one, other)};
        const auto [known, isNew] = known_.try_emplace({means, dice});
        if (isNew) {
            known->second = bestRescue(means, dice);
        }
        return known->second;
    }

private:
    double rollingOne(const Means& means, int kept) {
        double sum = 0;
        for (int face = 1; face <= dieFaces; ++face) {
            sum += showing(means, kept, face);
        }
        return sum / dieFaces;
    }

    /// The higher die comes first, and is the one to keep.
    double bestRescue(const Means& means, Dice dice) {
        double best = 0;
        if (Means left = means; left.heat-- > 0) {
            best = rollingBoth(left);
        }
        if (Means left = means; left.spareRolls-- > 0) {
            best = std::max(best, rollingOne(left, dice[0]));
        }
        for (const CardId special : means.specials) {
            if (passesTest(pack_, special, tested_)) {
                return 1;
            }
            const Card& card = pack_[special];
            Means left = means;
            left.specials.erase(std::ranges::find(left.specials, special));
            left.needed -= card.boost;
            left.spareRolls += std::max(0, card.rerolls - 1);
            best = std::max(best, card.rerolls > 0 ? rollingOne(left, dice[0])
                                                   : showing(left, dice[0], dice[1]));
        }
        return best;
    }

    const Pack& pack_;
    CardId tested_;
    std::map<std::pair<Means, Dice>, double> known_;
};

std::optional<purpose::Hope::Find> findOf(const Pack& pack, CardId id) {
    using enum purpose::Hope::Find;
    const Card& card = pack[id];
    switch (card.kind) {
    case Kind::Animal: return Animal;
    case Kind::Heat: return Heat;
    case Kind::Ally: return Ally;
    case Kind::Food: return std::nullopt;
    case Kind::Special: break;
    }
    if (card.freeAttack) {
        return FreeRaid;
    }
    if (card.boost > 0 || card.rerolls > 0 || card.passesTest.contains(Group::Food)) {
        return Rescue;
    }
    if (card.defence > 0) {
        return Guard;
    }
    return card.attack > 0 ? std::optional{Boost} : std::nullopt;
}

} // namespace

bool helpsTest(const Pack& pack, CardId special, CardId card) {
    return pack[special].boost > 0 || pack[special].rerolls > 0 || passesTest(pack, special, card);
}

double chanceWith(const Pack& pack, CardId special, CardId card, int needed) {
    return RescueOdds{pack, card}.rollingBoth({.needed = needed, .specials = {special}});
}

Plan::Plan(const Pack& pack, Search& search, const Belief& belief, const Command& move)
    : pack_(pack), belief_(belief), move_(move), search_(search), outcomes_(pack) {
    constexpr std::size_t longest = 12;
    if (std::holds_alternative<EndTurn>(move) || belief.table().turn != belief.seat) {
        return;
    }
    Belief now = likeliestAfter(belief, move);
    while (followUp_.size() < longest) {
        if (now.table().toAct() != belief.seat) {
            now = likeliestAfter(now, Pass{});
        }
        const Command command = search_.glance(now).front().command;
        if (std::holds_alternative<EndTurn>(command)) {
            break;
        }
        followUp_.push_back(command);
        now = likeliestAfter(now, command);
    }
}

Belief Plan::likeliestAfter(const Belief& before, const Command& command) {
    Belief likeliest = before;
    float most = 0;
    outcomes_.forEach(before, command, [&](const Belief& after, float probability) {
        if (probability > most) {
            most = probability;
            likeliest = after;
        }
    });
    return likeliest;
}

Command Plan::next() { return search_.deepen(likeliestAfter(belief_, move_)).front().command; }

void Plan::countUses(const Belief& now, float likelihood, std::vector<Use> path,
                     std::vector<Use>& uses) {
    constexpr float tooRare = 0.025F;
    constexpr std::size_t deepest = 3;
    if (now.table().phase != Phase::Test || likelihood < tooRare || path.size() == deepest) {
        return;
    }
    const Command command = search_.glance(now).front().command;
    if (std::holds_alternative<GiveUp>(command) || std::holds_alternative<Retry>(command)) {
        return;
    }
    if (!std::holds_alternative<Reroll>(command)) {
        Use use{cardOf(command)};
        use.copy = static_cast<int>(std::ranges::count(path, use.special, &Use::special));
        path.push_back(use);
        const auto known = std::ranges::find_if(uses, [&](const Use& each) {
            return each.special == use.special && each.copy == use.copy;
        });
        (known != uses.end() ? *known : uses.emplace_back(use)).likelihood += likelihood;
    }
    outcomes_.forEach(now, command, [&](const Belief& after, float probability) {
        countUses(after, likelihood * probability, path, uses);
    });
}

purpose::Passes Plan::test() {
    purpose::Passes passes{oddsOf(pack_, belief_.table(), move_)->probability()};
    std::vector<Use> uses;
    outcomes_.forEach(belief_, move_, [&](const Belief& after, float probability) {
        countUses(after, probability, {}, uses);
        passes.reserve.spareRolls |= after.table().test.spareRolls > 0;
    });
    // No more than a sentence can name.
    std::ranges::stable_sort(uses, std::greater{}, &Use::likelihood);
    const bool needsThree = uses.size() > 2 && (passes.alone == 0 || uses[2].likelihood > 0.2F);
    uses.resize(std::min<std::size_t>(uses.size(), needsThree ? 3 : 2));
    for (const Use& use : uses) {
        if (use.special) {
            passes.reserve.specials.push_back(*use.special);
        } else {
            ++passes.reserve.heat;
        }
    }

    const auto* equip = std::get_if<Equip>(&move_);
    RescueOdds odds{pack_, equip != nullptr ? equip->card : belief_.table().test.card};
    double failure = 0; // so that a certainty comes out as exactly 1
    outcomes_.forEach(belief_, move_, [&](const Belief& after, float probability) {
        const Table& table = after.table();
        if (table.phase == Phase::Test) {
            const RescueOdds::Means means{testNeeds(pack_, table, table.test.card),
                                          passes.reserve.heat, table.test.spareRolls,
                                          passes.reserve.specials};
            failure +=
                probability * (1 - odds.showing(means, table.test.dice[0], table.test.dice[1]));
        }
    });
    passes.withReserve = 1 - failure;
    if (passes.withReserve < passes.alone + 0.005) {
        passes = {passes.alone, {}, passes.alone};
    }
    return passes;
}

std::vector<purpose::Hope> Plan::hopes() {
    struct Sort {
        double chance = 0;
        double worth = 0; // times the chance
    };
    std::map<purpose::Hope::Find, Sort> sorts;
    double worst = 1;
    outcomes_.forEach(belief_, move_, [&](const Belief& after, float probability) {
        const double worth = search_.estimate(after)[belief_.seat];
        worst = std::min(worst, worth);
        for (const CardId card : after.hand().types()) {
            if (const auto find = findOf(pack_, card);
                find && after.hand().count(card) > belief_.hand().count(card)) {
                sorts[*find].chance += probability;
                sorts[*find].worth += probability * worth;
            }
        }
    });
    std::vector<purpose::Hope> hopes;
    hopes.reserve(sorts.size());
    for (const auto& [find, sort] : sorts) {
        hopes.push_back({find, sort.chance > 1 - 1e-6 ? 1 : sort.chance});
    }
    std::ranges::stable_sort(hopes, std::greater{}, [&](const purpose::Hope& hope) {
        return sorts[hope.find].worth - worst * sorts[hope.find].chance;
    });
    return hopes;
}

bool Plan::leavesOpen(const Command& other) {
    const std::optional<Odds> odds = oddsOf(pack_, belief_.table(), move_);
    const bool endsTest = belief_.table().phase == Phase::Test &&
                          (std::holds_alternative<GiveUp>(move_) || odds->certain());
    return !endsTest && !belief_.table().inBattle() && !std::holds_alternative<EndTurn>(move_) &&
           staysLegal(belief_, move_, other);
}

bool Plan::staysLegal(const Belief& before, const Command& command, const Command& other) {
    const bool isInTest = belief_.table().phase == Phase::Test;
    bool isLegal = true;
    outcomes_.forEach(before, command, [&](const Belief& after, float /*probability*/) {
        const Table& table = after.table();
        if (table.inBattle()) {
            isLegal = isLegal && staysLegal(after, Pass{}, other);
        } else if (table.phase == Phase::Test && !isInTest) {
            isLegal = isLegal && staysLegal(after, GiveUp{}, other);
        } else if (table.phase == Phase::Test || !isInTest) {
            isLegal = isLegal && !findRefusal(pack_, table, after.hand(), other);
        }
    });
    return isLegal;
}

} // namespace nevasca::bots
