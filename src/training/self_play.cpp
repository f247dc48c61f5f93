#include "self_play.hpp"

#include <nevasca/bots/simulation.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/step.hpp>

#include <algorithm>

namespace nevasca::training {

using namespace rules;
using bots::Chances;

namespace {

/// The lambda of TD(lambda): how much of a target comes from later in the game.
constexpr float foresight = 0.85F;

/// A position, and what luck and exploration added to the chances on the way to the next. Taking
/// those out of the targets removes most of their noise.
struct Visit {
    State state;
    Chances luck{};
    Chances detour{};
    bool luckIsSecret = false; ///< a card was drawn, which the other seats cannot see
};

int within(Range range, Random& random) {
    return range.lowest + random.below(range.highest - range.lowest + 1);
}

HouseRules someHouseRules(Random& random) {
    HouseRules house;
    for (const HouseRule rule : allHouseRules) {
        if (random.below(3) != 0) {
            continue;
        }
        using Descriptor = HouseRuleDescriptor;
        const Descriptor described = describe(rule);
        std::visit(Overloaded{
                       [&](Descriptor::Number number) {
                           house.*number = within(described.values, random);
                       },
                       [&](Descriptor::Switch flag) { house.*flag = true; },
                       [&](Descriptor::NumberPerSeat numbers) {
                           for (int& number : (house.*numbers).values) {
                               number = random.below(2) == 0 ? within(described.values, random) : 0;
                           }
                       },
                   },
                   described.member);
    }
    return house;
}

Setup someSetup(Random& random) {
    constexpr std::array sizes{2, 2, 2, 2, 2, 2, 3, 3, 4, 4};
    Setup setup;
    setup.players = sizes[random.below(sizes.size())];
    if (random.below(6) == 0) {
        setup.mode = allModes[1 + random.below(allModes.size() - 1)];
        setup.rounds = within(roundsAllowed(setup.mode), random);
        setup.target = within(targetsAllowed(setup.mode), random);
    }
    if (random.below(4) == 0) {
        setup.house = fittedTo(setup.mode, setup.players, someHouseRules(random));
    }
    return setup;
}

/// The seats that the normal player takes, so that the network also meets another way of playing.
using Guests = PerSeat<bots::Strategy>;

Guests someGuests(int players, Random& random) {
    Guests guests;
    if (random.below(2) == 0) {
        const Seat host = random.below(players);
        for (Seat seat = 0; seat < players; ++seat) {
            guests[seat] = seat != host ? strategyOf(bots::Level::Normal) : nullptr;
        }
    }
    return guests;
}

std::vector<Visit> playGame(const Pack& pack, const Setup& setup, const Guests& guests,
                            bots::Search& search, Random& random) {
    // One seat sometimes plays badly, so that the network also sees beginners' positions.
    const Seat careless = random.below(6) == 0 ? random.below(setup.players) : -1;
    Chance chance{random.next()};
    State state = start(pack, setup, chance);
    std::vector<Visit> visits;
    std::vector<Command> legal;
    while (state.table.phase != Phase::Over) {
        const Seat seat = state.table.toAct();
        const bots::Belief belief{pack, state.view(seat)};
        std::vector<bots::Line> lines;
        if (guests[seat]) {
            listLegal(pack, state.table, state.hands[seat], legal);
            const Command command =
                guests[seat]({pack, state.table, state.hands[seat], legal}, random);
            lines.push_back({command, search.estimateAfter(belief, command)});
        } else {
            lines = search.glance(belief);
        }
        const int count = static_cast<int>(lines.size());
        int pick = random.below(10) == 0 ? random.below(std::min(count, 3)) : 0;
        if (random.below(seat == careless ? 3 : 50) == 0) {
            pick = random.below(count);
        }

        Visit& visit = visits.emplace_back(Visit{state});
        visit.luckIsSecret = std::holds_alternative<Draw>(lines[pick].command);
        step(pack, state, lines[pick].command, chance);
        const Chances reached = search.estimate({pack, state.view(seat)});
        for (Seat each = 0; each < setup.players; ++each) {
            visit.luck[each] = reached[each] - lines[pick].chances[each];
            visit.detour[each] = lines[pick].chances[each] - lines.front().chances[each];
        }
    }
    visits.push_back({state});
    return visits;
}

} // namespace

Pack varied(const Pack& base, Random& random) {
    const auto sometimesMore = [&](int& amount) {
        amount += amount > 0 && random.below(6) == 0 ? 1 : 0;
    };
    std::vector<Card> cards;
    for (const CardId id : base.cards()) {
        Card card = base[id];
        // Binding every field makes a new effect fail to compile until it is considered here.
        auto& [name, kind, copies, attack, defence, testBonus, boost, rerolls, passesTest,
               freeAttack] = card;
        copies = 1 + random.below(2 * copies);
        sometimesMore(attack);
        sometimesMore(defence);
        sometimesMore(boost);
        sometimesMore(testBonus[Group::Food]);
        cards.insert(cards.end(), card.kind == Kind::Food && random.below(4) == 0 ? 2 : 1, card);
    }
    std::vector<Weather> weather;
    for (const WeatherId id : base.weather()) {
        weather.insert(weather.end(), 1 + random.below(2), base[id]);
    }
    return {cards, weather};
}

std::vector<Sample> playAndLearn(const Pack& pack, const bots::Network& network, Random& random) {
    std::vector<Sample> samples;
    const Setup setup = someSetup(random);
    if (findFault(pack, setup)) { // a varied pack may have too few cards to deal
        return samples;
    }
    bots::Search search{pack, network};
    const Guests guests = someGuests(setup.players, random);
    const std::vector<Visit> visits = playGame(pack, setup, guests, search, random);
    const Table& end = visits.back().state.table;
    for (const Seat seat : end.seats()) {
        if (guests[seat]) {
            continue;
        }
        Chances target = bots::sharesOf(end);
        for (auto visit = visits.rbegin() + 1; visit != visits.rend(); ++visit) {
            const Table& table = visit->state.table;
            const bool felt = table.turn == seat || !visit->luckIsSecret;
            for (Seat each = 0; each < end.players; ++each) {
                target[each] -= visit->detour[each] + (felt ? visit->luck[each] : 0);
            }
            // Search stops in its own turn or at the start of the next, so those matter most.
            const bool matters = table.turn == seat || table.drawsLeft == drawsPerTurn;
            if (table.inBattle() || (!matters && random.below(4) != 0)) {
                continue;
            }
            const bots::Features features = bots::describe(pack, {pack, visit->state.view(seat)});
            const auto judged = network.run(features.listed(), end.players).chances;
            Sample& sample = samples.emplace_back();
            sample.inputs.assign(features.listed().begin(), features.listed().end());
            sample.players = end.players;
            for (int place = 0; place < end.players; ++place) {
                float& chance = target[(seat + place) % end.players];
                sample.chances[place] = chance;
                chance = foresight * chance + (1 - foresight) * judged[place];
            }
        }
    }
    return samples;
}

} // namespace nevasca::training
