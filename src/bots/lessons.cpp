#include "lessons.hpp"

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

std::vector<Lesson> lessonsFrom(std::vector<Mistake> slips, double least, const Game& game,
                                const Effort& effort) {
    constexpr std::size_t mostLessons = 3;
    const Pack& pack = game.pack();
    // A habit is what the player did, whichever move would have been better.
    const auto habitOf = [&](const Mistake& slip) { return topicOf(pack, slip.played); };
    std::ranges::stable_sort(slips, std::greater{}, &Mistake::cost);
    std::vector<Lesson> lessons;
    for (const Mistake& slip : slips) {
        const auto known = std::ranges::find(lessons, habitOf(slip), [&](const Lesson& lesson) {
            return habitOf(lesson.times.front());
        });
        Lesson& lesson = known != lessons.end() ? *known : lessons.emplace_back();
        lesson.times.push_back(slip);
        lesson.cost += slip.cost;
    }
    std::erase_if(lessons, [&](const Lesson& lesson) { return lesson.cost < least; });
    std::ranges::stable_sort(lessons, std::greater{}, &Lesson::cost);
    lessons.resize(std::min(lessons.size(), mostLessons));
    for (Lesson& lesson : lessons) {
        const Mistake& worst = lesson.times.front();
        const State& state = game.history()[worst.moment].state;
        lesson.reason = explain(pack, state.view(state.table.toAct()), worst.better, worst.played,
                                worst.cost, effort);
    }
    return lessons;
}

} // namespace nevasca::bots
