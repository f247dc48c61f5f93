#include "support/positions.hpp"

namespace nevasca::test {

using namespace rules;

io::Match matchAt(const Scenario& scenario, std::vector<int> dice) {
    Setup setup = seeded(scenario.table().players, 1);
    setup.first = 0;
    io::Match match = matchOf(setup);
    Record record = match.game.record();
    record.state = scenario.state();
    auto& weatherSoFar = record.state.table.weatherSoFar = {};
    for (const WeatherId past : base().weather()) { // in place of the scenario's calm rounds
        if (past != scenario.table().weather()) {
            weatherSoFar.push(past);
        }
    }
    weatherSoFar.push(scenario.table().weather());
    record.chance = Chance{1, {{}, {}, std::move(dice)}};
    match.game = Game{match.pack->rules, record};
    return match;
}

io::Match beforeRaid(std::string_view defenderHolds) {
    return matchAt(Scenario{}
                       .weather("lost_traveller")
                       .hand(0, {"snowball", "eagle"})
                       .hand(1, {defenderHolds, "hunter"})
                       .cabin(1, {"salmon"}),
                   {4, 4, 3, 3});
}

io::Match crowdedMatch() {
    Scenario scenario{4};
    scenario.weather("alone_in_the_snow");
    for (const CardId id : base().cards()) {
        const Card& each = base()[id];
        scenario.hand(0, {each.id, each.id});
        if (each.kind != Kind::Special) {
            scenario.cabin(0, {each.id}).cabin(1, {each.id});
        }
    }
    scenario.cabin(0, {"owl", "campfire"}).hand(0, {"salmon"}).hand(1, {"rune_of_protection"});
    scenario.cabin(1, {"salmon", "broth"}).cabin(2, {"broth"}).cabin(3, {"pancakes"});
    io::Match match = matchAt(scenario, {1, 1, 6, 6, 1, 2});
    for (io::Player& player : match.company.players) {
        player.name += QString{200, u'W'};
    }
    return match;
}

io::Match playedMatch(int players, std::uint64_t seed,
                      const std::function<bool(const Table&)>& stop, bots::Level level) {
    io::Match match = matchOf(seeded(players, seed));
    Game& game = match.game;
    while (!isOver(game) && !(stop && stop(game.table()))) {
        game.apply(bots::choose(game.pack(), game.view(game.table().toAct()), level,
                                {game.record().moves.size()}));
    }
    return match;
}

} // namespace nevasca::test
