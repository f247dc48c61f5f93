#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <algorithm>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

int cardsAnywhere(const State& state) {
    int cards = state.decks.size() + state.table.discards.size();
    for (Seat seat = 0; seat < state.table.players; ++seat) {
        cards += state.hands[seat].size() + state.table.cabins[seat].cards().size();
    }
    return cards + (state.table.phase == Phase::Test ? 1 : 0);
}

/// Every command that can be written with the base pack, with some impossible seats and dice.
std::vector<Command> everyCommand() {
    std::vector<Command> commands{FlipHeat{}, Retry{}, GiveUp{}, Pass{}, EndTurn{}};
    for (const Deck deck : allDecks) {
        commands.emplace_back(Draw{deck});
    }
    for (int index = -1; index <= maxPlayers; ++index) {
        commands.insert(commands.end(), {Attack{index}, Reroll{index}});
        for (const CardId id : base().cards()) {
            commands.insert(commands.end(), {PlayOnSeat{id, index}, PlayOnDie{id, index}});
        }
    }
    for (const CardId id : base().cards()) {
        commands.insert(commands.end(), {Summon{id}, Equip{id}, Store{id}, Play{id}});
        for (const CardId old : base().cards(Kind::Ally)) {
            commands.emplace_back(Replace{id, old});
        }
    }
    return commands;
}

void checkDecision(Game& game, const std::vector<Command>& commands) {
    INFO("after " << game.record().moves.size() << " commands");
    REQUIRE(cardsAnywhere(game.state()) == 110);
    REQUIRE_FALSE(brokenInvariant(base(), game.state()));
    const std::vector<Command> legal = game.legal();
    REQUIRE(legal.empty() == isOver(game));

    const Record before = game.record();
    const std::size_t events = game.events().size();
    std::size_t listed = 0;
    for (const Command& command : commands) {
        if (std::ranges::find(legal, command) != legal.end()) {
            ++listed;
        } else if (!game.apply(command)) {
            FAIL(describe(command) << " is allowed but not listed, after " << describe(before));
        }
    }
    REQUIRE(listed == legal.size());
    REQUIRE(game.record() == before);
    REQUIRE(game.events().size() == events);
}

} // namespace

TEST_CASE("random games keep every card and always offer a command", "[whole-games]") {
    const std::vector<Command> commands = everyCommand();
    for (std::uint64_t seed = 0; seed < 27; ++seed) {
        Setup setup = seeded(2 + static_cast<int>(seed % 3), seed);
        setup.mode = allModes[seed / 3 % allModes.size()];
        if (seed >= 18) {
            setup.house = fittedTo(setup.mode, setup.players, everyHouseRule);
        }
        CAPTURE(seed);
        Game game = matchOf(setup).game;
        Random random{seed};
        while (!isOver(game)) {
            checkDecision(game, commands);
            REQUIRE_FALSE(game.apply(pickFrom(game.legal(), random)));
        }
        checkDecision(game, commands);
    }
}

TEST_CASE("hoarders empty all three decks and the game still ends", "[whole-games]") {
    const std::vector<Command> commands = everyCommand();
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    CAPTURE(seed);
    Game game = matchOf(seeded(4, seed)).game;
    Random random{seed};
    while (!isOver(game)) {
        checkDecision(game, commands);
        const std::vector<Command> legal = game.legal();
        const bool canDraw = std::holds_alternative<Draw>(legal.front());
        REQUIRE_FALSE(game.apply(canDraw ? legal.front() : pickFrom(legal, random)));
    }
    const auto happened = [&]<class Happening>(Happening) {
        return std::ranges::any_of(game.events(), [](const Event& event) {
            return std::holds_alternative<Happening>(event);
        });
    };
    CHECK(happened(DrawsLost{}));
    CHECK(happened(Reshuffled{}));
}

TEST_CASE("games that differ only in secrets give equal views and logs", "[whole-games]") {
    const auto play = [](std::uint64_t seed, const char* held, const char* drawn) {
        Setup setup = seeded(2, seed);
        setup.first = 1;
        setup.stack.weather = {weather("cold_day")};
        setup.stack.cards[Deck::Cabin].assign(4, card("fox"));
        setup.stack.cards[Deck::Cabin].resize(8, card(held));
        setup.stack.cards[Deck::Special].assign(3, card(drawn));
        Game game = matchOf(setup).game;
        for (int draw = 0; draw < drawsPerTurn; ++draw) {
            game.apply(Draw{Deck::Special});
        }
        return game;
    };
    const Game one = play(1, "owl", "breeze");
    const Game other = play(2, "cook", "rune_of_protection");
    CHECK(one.view(0) == other.view(0));
    CHECK(one.log(0) == other.log(0));
    CHECK(one.log(std::nullopt) == other.log(std::nullopt));
    CHECK(one.view(1) != other.view(1));
    CHECK(one.log(1) != other.log(1));
}
