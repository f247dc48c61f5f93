#include "play/reactions.hpp"

namespace nevasca::play {

using namespace rules;
using words::Mood;
using words::Occasion;

namespace {

/// Time to read a bubble, so it is the same at every speed.
constexpr Duration reactionTime{4500};

using Occasions = std::vector<std::pair<Seat, Occasion>>;

Occasions occasionsIn(const Event& event, const Pack& pack, const Table& table) {
    using enum Occasion;
    return std::visit(
        Overloaded{[&](const RoundStarted& round) {
                       Occasions all;
                       for (const Seat seat : round.round == 1 ? table.seats() : SeatSet{}) {
                           all.emplace_back(seat, Arrived);
                       }
                       return all;
                   },
                   [](const Summoned& summoned) { return Occasions{{summoned.seat, Built}}; },
                   [](const Stored& stored) { return Occasions{{stored.seat, Cooked}}; },
                   [&](const Equipped& equipped) {
                       const bool isFood = pack[equipped.card].kind == Kind::Food;
                       return Occasions{{equipped.seat, isFood ? Cooked : Built}};
                   },
                   [](const TestScored& test) {
                       return test.sum.total() + 1 == test.difficulty
                                  ? Occasions{{test.seat, JustMissed}}
                                  : Occasions{};
                   },
                   [](const BattleFought& raid) {
                       return raid.stolen
                                  ? Occasions{{raid.attacker, Stole}, {raid.defender, Robbed}}
                                  : Occasions{{raid.attacker, Repelled}, {raid.defender, Defended}};
                   },
                   [](const auto& /*unremarkable*/) { return Occasions{}; }},
        event);
}

/// Upgrades gaining a Food to Won or NearlyWon, if it reaches the target or comes one short.
Occasion weighed(Occasion occasion, Seat seat, const Table& table) {
    if (occasion != Occasion::Cooked && occasion != Occasion::Stole) {
        return occasion;
    }
    if (hasReachedTarget(table)) {
        return Occasion::Won;
    }
    return isOneFromWinning(table, seat) ? Occasion::NearlyWon : occasion;
}

/// Whether the occasion is too frequent for a remark every time.
bool isEveryday(Occasion occasion) {
    using enum Occasion;
    return occasion == Built || occasion == Cooked || occasion == JustMissed ||
           occasion == Repelled || occasion == Defended;
}

} // namespace

Reactions::Reactions(Clock& clock, std::function<void()> faded) : faded_(std::move(faded)) {
    while (fading_.size() < maxPlayers) {
        fading_.emplace_back(clock);
    }
}

void Reactions::resumeAt(std::size_t event) {
    if (seen_ != event) {
        seen_ = event;
        feelings_ = {};
        for (Timer& timer : fading_) {
            timer.stop();
        }
    }
}

void Reactions::witness(const io::Company& company, const Pack& pack, const Table& then,
                        const Events& log) {
    for (; seen_ < log.size(); ++seen_) {
        for (const auto& [seat, occasion] : occasionsIn(log[seen_], pack, then)) {
            if (company.players[seat].character) {
                react(seat, weighed(occasion, seat, then), then.round());
            }
        }
    }
}

void Reactions::react(Seat seat, Occasion occasion, int round) {
    Feelings& feelings = feelings_[seat];
    const Mood before = std::exchange(feelings.mood, moodAfter(occasion));
    const bool speaks = !isEveryday(occasion) || feelings.lastChatRound != round;
    if (isEveryday(occasion)) {
        feelings.lastChatRound = round;
    }
    if (speaks) {
        // The log position picks the first variant, and later remarks cycle through the others.
        const std::size_t variant = ++feelings.variants.try_emplace(occasion, seen_).first->second;
        feelings.lastRemark = {occasion, variant};
        feelings.isSpeaking = true;
    } else if (before == feelings.mood) {
        return;
    } else {
        feelings.isSpeaking = false; // the words would no longer fit the face
    }
    fading_[seat].start(reactionTime, [this, seat] {
        feelings_[seat].mood = Mood::Calm;
        feelings_[seat].isSpeaking = false;
        faded_();
    });
}

std::optional<NeighbourScene> Reactions::sceneOf(Seat seat, const Situation& now) const {
    const std::optional<bots::Character> character = now.company.players[seat].character;
    if (!character) {
        return std::nullopt;
    }
    if (now.isOver()) {
        const bool won = resultOf(now.table).winners.contains(seat);
        return NeighbourScene{*character, won ? Mood::Glad : Mood::Upset,
                              words::farewellOf(*character, now.table, seat), true};
    }
    const Feelings& feelings = feelings_[seat];
    NeighbourScene scene{*character, feelings.mood, {}, feelings.isSpeaking};
    if (feelings.lastRemark) {
        const QStringList remarks = remarksOf(*character, feelings.lastRemark->occasion);
        scene.remark =
            remarks[static_cast<qsizetype>(feelings.lastRemark->variant) % remarks.size()];
    }
    return scene;
}

} // namespace nevasca::play
