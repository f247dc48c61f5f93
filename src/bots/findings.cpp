#include "findings.hpp"

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

/// What a player would call the same sort of move.
enum class Topic : std::uint8_t {
    DrawCabin,
    DrawFood,
    DrawSpecial,
    Build,
    TestFood,
    Store,
    Raid,
    SpendSpecial,
    RollAgain,
    GiveUp,
    Pass,
    EndTurn,
};

Topic topicOf(const Pack& pack, const Command& command) {
    constexpr PerDeck<Topic> draws{{Topic::DrawCabin, Topic::DrawFood, Topic::DrawSpecial}};
    return std::visit(Overloaded{
                          [&](Draw draw) { return draws[draw.deck]; },
                          [&](OneOf<Summon, Replace, Equip> auto order) {
                              return pack[order.card].kind == Kind::Food ? Topic::TestFood
                                                                         : Topic::Build;
                          },
                          [](Store) { return Topic::Store; },
                          [](OneOf<Attack, PlayOnSeat> auto) { return Topic::Raid; },
                          [](OneOf<Play, PlayOnDie> auto) { return Topic::SpendSpecial; },
                          [](OneOf<Reroll, FlipHeat, Retry> auto) { return Topic::RollAgain; },
                          [](GiveUp) { return Topic::GiveUp; },
                          [](Pass) { return Topic::Pass; },
                          [](EndTurn) { return Topic::EndTurn; },
                      },
                      command);
}

} // namespace

std::vector<Finding> findingsFrom(std::vector<Mistake> slips, double least, const Game& game,
                                  const Effort& effort) {
    constexpr std::size_t mostFindings = 3;
    const Pack& pack = game.pack();
    // Slips are grouped by the move that was played, not by the better one.
    const auto habitOf = [&](const Mistake& slip) { return topicOf(pack, slip.played); };
    std::ranges::stable_sort(slips, std::greater{}, &Mistake::cost);
    std::vector<Finding> findings;
    for (const Mistake& slip : slips) {
        const auto known = std::ranges::find(findings, habitOf(slip), [&](const Finding& finding) {
            return habitOf(finding.times.front());
        });
        Finding& finding = known != findings.end() ? *known : findings.emplace_back();
        finding.times.push_back(slip);
        finding.cost += slip.cost;
    }
    std::erase_if(findings, [&](const Finding& finding) { return finding.cost < least; });
    std::ranges::stable_sort(findings, std::greater{}, &Finding::cost);
    findings.resize(std::min(findings.size(), mostFindings));
    for (Finding& finding : findings) {
        const Mistake& worst = finding.times.front();
        const State& state = game.history()[worst.moment].state;
        finding.reason = explain(pack, state.view(state.table.toAct()), worst.better, worst.played,
                                 worst.cost, effort);
    }
    return findings;
}

} // namespace nevasca::bots
