#include "benchmarks/engine/deals.hpp"
#include "benchmarks/engine/opponents.hpp"
#include "bots/games.hpp"
#include "bots/search.hpp"
#include "support/catch.hpp"

#include <nevasca/bots/character.hpp>

#include <numeric>

namespace nevasca::test {

using namespace rules;
using namespace bots;
using benchmark::Habits;

namespace {

std::vector<Habits> gamesOf(Character character, int deals, Level level = Level::Normal) {
    const std::array players{strategyOf(level, character), benchmark::ruleOfThumb()};
    std::vector<Habits> games;
    for (int deal = 0; deal < deals; ++deal) {
        const std::vector<Habits> own = benchmark::playDeal(base(), {}, players, deal).front();
        games.insert(games.end(), own.begin(), own.end());
    }
    return games;
}

double meanOf(const std::vector<Habits>& games, const auto& count) {
    double sum = 0;
    for (const Habits& game : games) {
        sum += std::invoke(count, game);
    }
    return sum / static_cast<double>(games.size());
}

/// In the first two rounds of some games against normal.
Deck firstFavouriteOf(Character character) {
    PerDeck<int> draws{};
    const Strategy watched = [&](const Decision& decision, Random& random) {
        const Command command = strategyOf(Level::Normal, character)(decision, random);
        if (const auto* draw = std::get_if<Draw>(&command); draw && decision.table.round() <= 2) {
            ++draws[draw->deck];
        }
        return command;
    };
    simulate(base(), {}, std::array{watched, strategyOf(Level::Normal)}, 40, {});
    return std::ranges::max(allDecks, {}, [&](Deck deck) { return draws[deck]; });
}

} // namespace

TEST_CASE("each character draws from every deck, hoards no Specials and holds its own") {
    const std::vector<Habits> games = gamesOf(GENERATE(from_range(allCharacters)), 500);
    const double draws = meanOf(games, [](const Habits& game) {
        return std::reduce(game.draws.values.begin(), game.draws.values.end());
    });
    for (const Deck deck : allDecks) {
        CHECK(meanOf(games, [&](const Habits& game) { return game.draws[deck]; }) >= draws / 12);
    }
    CHECK(meanOf(games, [](const Habits& game) { return game.mostSpecialsHeld > 6; }) < 0.1);
    CHECK(meanOf(games, &Habits::won) >= 0.45);
}

TEST_CASE("the builder builds, the raider raids and the cook stores") {
    const std::vector<Habits> builder = gamesOf(Character::Builder, 100);
    const std::vector<Habits> raider = gamesOf(Character::Raider, 100);
    const std::vector<Habits> cook = gamesOf(Character::Cook, 100);
    CHECK(meanOf(builder, &Habits::built) > meanOf(raider, &Habits::built) + 1);
    CHECK(meanOf(raider, &Habits::attacks) > meanOf(builder, &Habits::attacks));
    CHECK(meanOf(raider, &Habits::attacks) >= 2 * meanOf(cook, &Habits::attacks));
    CHECK(meanOf(cook, &Habits::stores) > 2 * meanOf(builder, &Habits::stores));
}

TEST_CASE("one game's draws give a character away") {
    const Character character = GENERATE(from_range(allCharacters));
    const Level level = GENERATE(Level::Easy, Level::Normal);
    const auto isGuessed = [&](const Habits& game) { return guessCharacter(game) == character; };
    CHECK(meanOf(gamesOf(character, 100, level), isGuessed) >= 0.85);
}

TEST_CASE("a hard character opens with its own deck") {
    const Game game{io::basePack()->rules, seeded(2, 4)};
    const auto firstOf = [&](Character character) {
        return choose(base(), game.view(game.table().toAct()), Level::Hard, character, {});
    };
    CHECK(firstOf(Character::Builder) == Command{Draw{Deck::Cabin}});
    CHECK(firstOf(Character::Raider) == Command{Draw{Deck::Special}});
    CHECK(firstOf(Character::Cook) == Command{Draw{Deck::Food}});
}

TEST_CASE("a character shows its favourite deck within two rounds") {
    CHECK(firstFavouriteOf(Character::Builder) == Deck::Cabin);
    CHECK(firstFavouriteOf(Character::Raider) == Deck::Special);
    CHECK(firstFavouriteOf(Character::Cook) == Deck::Food);
}

TEST_CASE("characters play legally with any pack and house rules") {
    const Level level = GENERATE(Level::Easy, Level::Normal);
    const bool isStrange = GENERATE(false, true);
    const Pack pack = isStrange ? strangePack() : base();
    for (int players = minPlayers; players <= maxPlayers; ++players) {
        Setup setup = seeded(players, players);
        setup.house = fittedTo(setup.mode, players, everyHouseRule);
        Game game{std::make_shared<const Pack>(pack), setup};
        while (!isOver(game)) {
            const Seat seat = game.table().toAct();
            const Character character = allCharacters[seat % allCharacters.size()];
            const Effort effort{.seed = game.history().size()};
            REQUIRE_FALSE(game.apply(choose(pack, game.view(seat), level, character, effort)));
        }
    }
}

TEST_CASE("no character lets a sure win go by, at any level") {
    Scenario scene;
    scene.cabin(0, {"salmon", "salmon", "salmon", "salmon", "salmon"})
        .cabin(1, {"pancakes", "pancakes", "pancakes", "pancakes", "pancakes"})
        .hand(0, {"broth", "broth", "broth", "fox"})
        .actions(1);
    const Level level = GENERATE(Level::Easy, Level::Normal, Level::Hard);
    for (const Character character : allCharacters) {
        CHECK(choose(scene.pack(), scene.state().view(0), level, character, {}) ==
              Command{Store{card("broth")}});
    }
}

TEST_CASE("a hard character gives away four points at most") {
    const Game game = playedBy(Level::Easy, seeded(2, 4));
    for (std::size_t moment = 0; moment + 1 < game.history().size(); moment += 50) {
        const State& state = game.history()[moment].state;
        const View view = state.view(state.table.toAct());
        const Command chosen = choose(base(), view, Level::Hard, Character::Builder, {});
        const std::vector<Line> lines = Search{base(), trainedNetwork()}.deepen({base(), view});
        const auto line = std::ranges::find(lines, chosen, &Line::command);
        REQUIRE(line != lines.end());
        CHECK(line->chances[view.seat] >= lines.front().chances[view.seat] - 0.04F);
    }
}

} // namespace nevasca::test
