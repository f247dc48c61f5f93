#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/scenario.hpp"

#include <algorithm>

using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

/// Seat 0 holds two Cooks and two Foxes, and has drawn three Broths.
Game afterTheDraws() {
    Setup setup = seeded(2, 1);
    setup.first = 0;
    setup.stack.cards[Deck::Cabin] = {card("cook"), card("cook"), card("fox"), card("fox")};
    setup.stack.cards[Deck::Food].assign(3, card("broth"));
    setup.stack.weather = {weather("cutting_wind")};
    setup.stack.dice = {1, 1};
    Game game = matchOf(setup).game;
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        game.apply(Draw{Deck::Food});
    }
    return game;
}

} // namespace

TEST_CASE("undo takes back commands one by one as far as the last draw", "[history]") {
    Game game = afterTheDraws();
    const Game before = game;
    REQUIRE_FALSE(game.apply(Store{card("broth")}));
    REQUIRE_FALSE(game.apply(Summon{card("cook")}));
    CHECK_FALSE(game.undo());
    CHECK_FALSE(game.undo());
    CHECK(game.undo() == UndoRefusal::CardDrawn);
    CHECK(game.record() == before.record());
    CHECK(game.log(0) == before.log(0));
}

TEST_CASE("undo says why it cannot go back", "[history]") {
    CHECK(matchOf(seeded(2, 1)).game.undo() == UndoRefusal::NothingToUndo);
    Game game = afterTheDraws();
    game.apply(Store{card("broth")});
    game.apply(Equip{card("fox")});
    CHECK(game.undo() == UndoRefusal::DiceRolled);
    game.apply(GiveUp{});
    CHECK_FALSE(game.findUndoRefusal());
    game.apply(Draw{Deck::Special});
    game.apply(EndTurn{});
    CHECK(game.undo() == UndoRefusal::TurnEnded);
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        game.apply(Draw{Deck::Cabin});
    }
    REQUIRE_FALSE(game.apply(Attack{0}));
    CHECK(game.undo() == UndoRefusal::OtherSeat);
}

TEST_CASE("a record replays from its outcomes whatever the seed would give", "[history]") {
    Game game = matchOf(seeded(4, 11)).game;
    Random random{2};
    playRandomly(game, random, 150);
    Record record = game.record();
    record.setup.seed = 999;
    const Game reopened{nevasca::io::basePack()->rules, record};
    CHECK(reopened.historyIsComplete());
    CHECK(std::ranges::equal(reopened.events(), game.events()));
}

TEST_CASE("a record that today's rules cannot replay goes on from its snapshot", "[history]") {
    Game game = afterTheDraws();
    game.apply(Store{card("broth")});
    Record record = game.record();
    record.moves[2].command = Pass{};
    Game reopened{nevasca::io::basePack()->rules, record};
    CHECK_FALSE(reopened.historyIsComplete());
    CHECK(reopened.record() == record);
    CHECK(reopened.history().size() == 4); // the deal, two draws and the snapshot
    CHECK(reopened.undo() == UndoRefusal::NothingToUndo);
    REQUIRE_FALSE(reopened.apply(Summon{card("cook")}));
    CHECK_FALSE(reopened.undo());
    CHECK(reopened.state() == game.state());
}

TEST_CASE("each event has its table, on which dice have not yet had their effect", "[history]") {
    Game game = matchOf(seeded(3, 5)).game;
    Random random{1};
    playRandomly(game, random);
    const auto history = game.history();
    CHECK(game.tablesDuring(0).size() == history[0].events);
    int thefts = 0;
    for (std::size_t moment = 1; moment < history.size(); ++moment) {
        const Game::Moment& before = history[moment - 1];
        const std::vector<Table> tables = game.tablesDuring(moment);
        REQUIRE(tables.size() == history[moment].events - before.events);
        for (std::size_t index = 0; index < tables.size(); ++index) {
            const Event& event = game.events()[before.events + index];
            const auto* battle = std::get_if<BattleFought>(&event);
            thefts += battle != nullptr && battle->stolen ? 1 : 0;
            if (battle != nullptr || std::holds_alternative<Rolled>(event) ||
                std::holds_alternative<TestScored>(event)) {
                for (Seat seat = 0; seat < game.table().players; ++seat) {
                    CHECK(tables[index].cabins[seat].cards() ==
                          before.state.table.cabins[seat].cards());
                }
            } else if (std::holds_alternative<Equipped>(event)) {
                CHECK(tables[index].cabins == history[moment].state.table.cabins);
            }
        }
    }
    CHECK(thefts > 0);
}

TEST_CASE("a jump in the history has no tables, and the moves around it keep theirs", "[history]") {
    Game game = afterTheDraws();
    game.apply(Store{card("broth")});
    Record record = game.record();
    record.moves[2].command = Pass{};
    Game reopened{nevasca::io::basePack()->rules, record};
    game.apply(Summon{card("cook")});
    reopened.apply(Summon{card("cook")});
    CHECK(reopened.tablesDuring(2) == game.tablesDuring(2));
    CHECK(isEmpty(reopened.tablesDuring(3)));
    CHECK(reopened.tablesDuring(4) == game.tablesDuring(5));
}

TEST_CASE("a record whose chance does not fit its moves jumps to its snapshot", "[history]") {
    Game game = afterTheDraws();
    Record record = game.record();
    std::size_t moments = 0;
    std::size_t events = 0;
    SECTION("from the start") {
        record.opening.weather.clear();
        moments = 2;
    }
    SECTION("from a move") {
        record.moves[1].outcomes.dice = {1};
        moments = 3;
        events = game.history()[1].events;
    }
    SECTION("from the end") {
        record.moves.pop_back();
        moments = 4;
        events = game.history()[2].events;
    }
    const Game reopened{nevasca::io::basePack()->rules, record};
    CHECK(reopened.history().size() == moments);
    CHECK(reopened.events().size() == events);
    CHECK(reopened.history().back().state == game.state());
    CHECK(reopened.tablesDuring(0).empty() == (events == 0));
    CHECK(reopened.moveBefore(moments - 1) == nullptr);
    CHECK(reopened.moveBefore(moments) == nullptr);
}
