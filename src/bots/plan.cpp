#include "plan.hpp"

#include "passing.hpp"

#include <nevasca/rules/odds.hpp>

#include <algorithm>
#include <map>

namespace nevasca::bots {

using namespace rules;

namespace {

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
    if (powersOf(card).startsBattle) {
        return FreeRaid;
    }
    if (powersOf(card).rescues(Group::Food)) {
        return Rescue;
    }
    if (amountOf(card, RollType::Defence) > 0) {
        return Guard;
    }
    return amountOf(card, RollType::Attack) > 0 ? std::optional{Boost} : std::nullopt;
}

} // namespace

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
    // Keep the likeliest two or three, so that a hint can list them in one sentence.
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

    passes.withReserve = chanceToPass(pack_, belief_.table(), move_, passes.reserve);
    if (passes.withReserve < passes.alone + 0.005) {
        passes = {passes.alone, {}, passes.alone};
    }
    return passes;
}

std::vector<purpose::Hope> Plan::hopes() {
    struct Sort {
        double chance = 0;
        double worth = 0; // weighted by probability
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
