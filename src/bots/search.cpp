#include "search.hpp"

#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/result.hpp>

#include <algorithm>
#include <cmath>

namespace nevasca::bots {

using namespace rules;

namespace {

constexpr std::size_t transpositionSlots = std::size_t{1} << 14U;
constexpr int deepest = 10; // few turns have more commands

/// The work for one decision, in positions judged.
struct Budget {
    int toGoDeeper;
    /// A hard stop, which also bounds a battle in which a hand of many different Specials can be
    /// played in countless ways.
    int atMost;
};

constexpr Budget budgetToPlay{4'000, 32'000};
constexpr Budget budgetToRate{2'400, 16'000}; // a review rates every move of a game

// A line that trails the best by more than the margin is not looked at more deeply.
constexpr float marginAtRoot = 0.04F;
constexpr float marginBelowRoot = 0.015F;
constexpr std::size_t linesBelowRoot = 3;

void addWeighted(Chances& sum, const Chances& part, float weight) {
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        sum[seat] += weight * part[seat];
    }
}

void sortFor(Seat seat, std::vector<Line>& lines) {
    // An insertion sort keeps ties in order without the buffer that stable_sort allocates.
    const auto better = [&](const Line& one, const Line& other) {
        return one.chances[seat] > other.chances[seat];
    };
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        std::rotate(std::upper_bound(lines.begin(), line, *line, better), line, line + 1);
    }
}

/// A hash key for the positions that can arise from one root.
std::uint64_t keyOf(const Belief& belief, int depth, std::uint64_t salt) {
    std::uint64_t key = salt;
    const auto mix = [&](int value) {
        key = std::rotl(key ^ static_cast<std::uint64_t>(value), 23) * 0x9e3779b97f4a7c15U;
    };
    const Table& table = belief.table();
    const Cabin& cabin = table.cabins[belief.seat];
    for (const Pile* pile : {&belief.hand(), &cabin.cards(), &table.discards, &table.ownSpecials,
                             &table.defenderSpecials}) {
        for (const CardId card : pile->types()) {
            mix(static_cast<int>(card) << 8 | pile->count(card));
        }
        mix(-1);
    }
    for (Seat seat = 0; seat < table.players; ++seat) {
        mix(table.cabins[seat].food() << 1 | (table.attacked.contains(seat) ? 1 : 0));
        mix(table.backs[seat][Deck::Special]);
    }
    for (const int value : {depth, static_cast<int>(table.phase), static_cast<int>(table.weather()),
                            table.rounds, table.turn, table.drawsLeft, table.actionsLeft,
                            table.defender, cabin.flippedHeat(), static_cast<int>(table.test.card),
                            table.test.dice[0], table.test.dice[1], table.test.spareRolls}) {
        mix(value);
    }
    return Random{key}.next();
}

} // namespace

float calibrated(float estimate, float optimism, int players) {
    // Fitted: between two players, a lead is worth more than the network says.
    const float sharpness = players == 2 ? 1.2F : 1;
    const float winning = std::pow(estimate, sharpness);
    return winning / (winning + optimism * std::pow(1 - estimate, sharpness));
}

Chances sharesOf(const Table& table) {
    const SeatSet winners = resultOf(table).winners;
    Chances shares;
    for (const Seat seat : winners) {
        shares[seat] = 1.0F / static_cast<float>(winners.size());
    }
    return shares;
}

Search::Search(const Pack& pack, const Network& network, const Effort& effort)
    : pack_(pack), network_(network), effort_(effort), outcomes_(pack),
      transpositionTable_(transpositionSlots) {}

void Search::begin(int positionsAtMost, std::optional<float> optimism) {
    optimism_ = optimism;
    salt_ = Random{salt_}.next();
    judged_ = 0;
    positionsAtMost_ = positionsAtMost;
}

bool Search::mustStop() const { return judged_ > positionsAtMost_ || effort_.cancelled(); }

Chances Search::estimate(const Belief& belief) {
    begin(budgetToPlay.atMost);
    return valueOf(belief, 0);
}

Chances Search::estimateAfter(const Belief& belief, const Command& command) {
    begin(budgetToPlay.atMost);
    return valueAfter(belief, command, 0);
}

std::vector<Line> Search::glance(const Belief& belief) {
    begin(budgetToPlay.atMost);
    return differentLines(belief);
}

std::vector<Line> Search::rateAll(const Belief& belief, float optimism) {
    begin(budgetToRate.atMost, optimism);
    listLegal(pack_, belief.table(), belief.hand(), legal_);
    std::vector<Line> lines;
    lines.reserve(legal_.size());
    std::ranges::reverse(legal_); // so that a tie goes to stopping
    for (const Command& command : legal_) {
        lines.push_back({command, {}});
    }
    for (int depth = 0; depth < deepest && judged_ < budgetToRate.toGoDeeper; ++depth) {
        std::vector<Line> deeper = lines;
        for (Line& line : deeper) {
            line.chances = valueAfter(belief, line.command, depth);
        }
        if (depth > 0 && mustStop()) {
            break;
        }
        sortFor(belief.seat, deeper);
        lines = std::move(deeper);
    }
    return lines;
}

std::vector<Line> Search::deepen(const Belief& belief) {
    const Seat seat = belief.seat;
    std::vector<Line> lines = glance(belief);

    // Iterative deepening. A depth that overruns the budget is discarded.
    for (int depth = 1; depth < deepest && judged_ < budgetToPlay.toGoDeeper; ++depth) {
        if (lines.front().chances[seat] >= 1) {
            break;
        }
        std::vector<Line> deeper;
        for (const Line& line : lines) {
            if (deeper.size() < 2 ||
                line.chances[seat] >= lines.front().chances[seat] - marginAtRoot) {
                deeper.push_back({line.command, valueAfter(belief, line.command, depth)});
            }
        }
        if (mustStop()) {
            break;
        }
        sortFor(seat, deeper);
        lines = std::move(deeper);
    }
    return lines;
}

/// Rolling the higher die again is never better, and one card does as well as its twin.
bool Search::isRedundant(const Belief& belief, const Command& command) const {
    const Dice& dice = belief.table().test.dice;
    const int lowerDie = dice[1] < dice[0] ? 1 : 0;
    const auto hasEarlierTwin = [&](CardId card) {
        auto held = belief.hand().types().begin();
        while (outcomes_.twinOf(*held) != outcomes_.twinOf(card)) {
            ++held;
        }
        return *held != card;
    };
    return std::visit(Overloaded{
                          [&](const Reroll& reroll) { return reroll.die != lowerDie; },
                          [&](const PlayOnDie& play) { return play.die != lowerDie; },
                          [&](const Equip& equip) { return hasEarlierTwin(equip.card); },
                          [](const auto& /*alwaysSafeToTry*/) { return false; },
                      },
                      command);
}

std::vector<Line> Search::differentLines(const Belief& belief) {
    listLegal(pack_, belief.table(), belief.hand(), legal_);
    std::vector<Line> lines;
    lines.reserve(legal_.size());
    // Backwards, so that a tie goes to ending the turn, passing or giving up.
    std::ranges::reverse(legal_);
    for (const Command& command : legal_) {
        if (!isRedundant(belief, command)) {
            lines.push_back({command, {}});
        }
    }
    for (Line& line : lines) {
        line.chances = valueAfter(belief, line.command, 0);
    }
    sortFor(belief.seat, lines);
    return lines;
}

Chances Search::valueAfter(const Belief& belief, const Command& command, int depth) {
    Chances average;
    const auto add = [&](const Belief& after, float probability) {
        addWeighted(average, valueOf(after, depth), probability);
    };
    outcomes_.forEach(belief, command, std::ref(add));
    return average;
}

Chances Search::valueOf(const Belief& belief, int depth) {
    const Table& table = belief.table();
    if (table.phase == Phase::Over) {
        return sharesOf(table);
    }
    if (table.turn != belief.seat || mustStop()) {
        depth = 0;
    }
    const std::uint64_t key = keyOf(belief, depth, salt_);
    Transposition& known = transpositionTable_[key % transpositionSlots];
    if (known.key == key) {
        return known.chances;
    }
    ++judged_;
    Chances chances;
    if (!table.inBattle() && (depth == 0 || mustStop())) {
        chances = network_.judge(pack_, belief);
        if (optimism_) {
            chances[belief.seat] = calibrated(chances[belief.seat], *optimism_, table.players);
        }
    } else if (table.toAct() != belief.seat) {
        chances = guessRivalInBattle(belief, depth);
    } else if (mustStop()) {
        chances = valueAfter(belief, Pass{}, 0);
    } else {
        chances = bestOwnLine(belief, depth);
    }
    known = {key, chances};
    return chances;
}

Chances Search::bestOwnLine(const Belief& belief, int depth) {
    const Seat seat = belief.seat;
    const std::vector<Line> lines = differentLines(belief);
    // The Specials of a battle, and a command that is forced, use up no depth.
    const int remaining = belief.table().inBattle() || lines.size() == 1 ? depth : depth - 1;
    if (remaining <= 0) {
        return lines.front().chances;
    }
    Chances best = valueAfter(belief, lines.front().command, remaining);
    for (std::size_t index = 1; index < std::min(lines.size(), linesBelowRoot); ++index) {
        if (lines[index].chances[seat] < lines.front().chances[seat] - marginBelowRoot) {
            break;
        }
        const Chances chances = valueAfter(belief, lines[index].command, remaining);
        if (chances[seat] > best[seat]) {
            best = chances;
        }
    }
    return best;
}

/// A defender holds a card that defends as often as its card backs and the unseen cards suggest,
/// and plays one if that helps it. Nobody is expected to add more.
Chances Search::guessRivalInBattle(const Belief& belief, int depth) {
    const Table& table = belief.table();
    const Chances passing = valueAfter(belief, Pass{}, depth);
    if (table.phase != Phase::Defend || !table.defenderSpecials.types().empty()) {
        return passing;
    }
    const Pile& unseen = belief.unseen();
    std::optional<CardId> commonest;
    int guards = 0;
    for (const CardId card : unseen.types() & pack_.cards(Kind::Special)) {
        if (pack_[card].defence > 0) {
            guards += unseen.count(card);
            if (!commonest || unseen.count(card) > unseen.count(*commonest)) {
                commonest = card;
            }
        }
    }
    if (!commonest) {
        return passing;
    }
    Belief armed = belief;
    armed.state.decks.remove(*commonest);
    armed.state.hands[table.defender].add(*commonest);
    const Chances guarding = valueAfter(armed, Play{*commonest}, depth);
    if (guarding[table.defender] <= passing[table.defender]) {
        return passing;
    }
    const int specials = unseen.count(pack_.cards(Kind::Special));
    float unarmed = 1;
    for (int held = 0; held < table.backs[table.defender][Deck::Special] && unarmed > 0; ++held) {
        unarmed *=
            static_cast<float>(specials - guards - held) / static_cast<float>(specials - held);
    }
    Chances average;
    addWeighted(average, passing, unarmed);
    addWeighted(average, guarding, 1 - unarmed);
    return average;
}

} // namespace nevasca::bots
