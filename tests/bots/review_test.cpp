#include "bots/games.hpp"
#include "support/catch.hpp"

#include <nevasca/bots/coach.hpp>
#include <nevasca/bots/review.hpp>
#include <nevasca/rules/odds.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace nevasca::test {

using namespace rules;
using namespace bots;

namespace {

/// Seat 0 has drawn three Roast Salmon, and seat 1 holds `rivalsCard`.
Game withATriple(std::string_view rivalsCard = "owl", std::vector<int> dice = {}) {
    Setup setup = seeded(2, 1);
    setup.first = 0;
    for (const char* id : {"fireplace", "campfire", "fox", "fox", "eagle", "eagle", "beaver"}) {
        setup.stack.cards[Deck::Cabin].push_back(card(id));
    }
    setup.stack.cards[Deck::Cabin].push_back(card(rivalsCard));
    setup.stack.cards[Deck::Food].assign(3, card("salmon"));
    setup.stack.weather = {weather("cold_day")};
    setup.stack.dice = std::move(dice);
    Game game{io::basePack()->rules, setup};
    for (int draw = 0; draw < drawsPerTurn; ++draw) {
        game.apply(Draw{Deck::Food});
    }
    return game;
}

Review reviewAfter(Game game, const Command& command) {
    REQUIRE_FALSE(game.apply(command));
    return review(game, {}, {}).value();
}

} // namespace

TEST_CASE("a review follows a whole game to its winner") {
    Setup setup = seeded(2, 3);
    setup.mode = Mode::IceClock;
    const Game game = playedBy(Level::Easy, setup);
    std::vector<int> steps;
    const Review whole = review(game, {.threads = 2}, [&](int done, int /*total*/) {
                             steps.push_back(done);
                         }).value();

    CHECK(std::ranges::is_sorted(steps));
    CHECK(steps.back() == std::ssize(game.history()));
    REQUIRE(whole.rankings.size() == game.history().size());
    CHECK(isEmpty(whole.rankings.back()));
    REQUIRE_FALSE(whole.mistakes.empty());
    for (const Mistake& mistake : whole.mistakes) {
        const State& state = game.history()[mistake.moment].state;
        const Ranking hinted = coach(base(), state.view(mistake.seat), {}).ranking;
        CHECK(state.table.toAct() == mistake.seat);
        CHECK(mistake.played == game.record().moves[mistake.moment].command);
        CHECK(whole.rankings[mistake.moment] == hinted);
        CHECK(mistake.cost == hinted.front().chance - chanceOf(hinted, mistake.played));
    }
}

TEST_CASE("throwing a turn away is a mistake, whatever the other hand holds") {
    const Review first = reviewAfter(withATriple("owl"), EndTurn{});
    const Review second = reviewAfter(withATriple("cook"), EndTurn{});
    REQUIRE_FALSE(first.mistakes.empty());
    CHECK(first.mistakes.back().played == Command{EndTurn{}});
    CHECK(first.mistakes.back().cost == second.mistakes.back().cost);
}

TEST_CASE("luck is exactly the Food that a roll gave beyond its average") {
    const Review lucky = reviewAfter(withATriple("owl", {6, 6}), Equip{card("salmon")});
    const Review unlucky = reviewAfter(withATriple("owl", {1, 1}), Equip{card("salmon")});
    const double chance =
        oddsOf(base(), withATriple().table(), Equip{card("salmon")})->probability();

    CHECK(lucky.diceLuck[0] == Approx(1 - chance));
    CHECK(unlucky.diceLuck[0] == Approx(-chance));
    CHECK(lucky.diceLuck[1] == 0);
    CHECK(lucky.mistakes.size() == unlucky.mistakes.size());
    CHECK(reviewAfter(withATriple(), Store{card("salmon")}).diceLuck[0] == 0);
}

TEST_CASE("whoever follows the hints makes no mistake") {
    Game game{io::basePack()->rules, seeded(3, 9)};
    for (int move = 0; move < 12; ++move) {
        game.apply(coach(base(), game.view(game.table().toAct()), {}).reason.move);
    }
    CHECK(review(game, {}, {}).value().mistakes.empty());
}

TEST_CASE(
    "a game is put down to the dice or to choices only when they clearly favoured the winner") {
    Review whole;
    whole.diceLuck[0] = 0.5;
    whole.mistakes = {{0, 1, EndTurn{}, 0.05}};
    CHECK(causesOf(whole, 0, 1) == Causes{});

    whole.diceLuck[1] = -0.6;
    CHECK(causesOf(whole, 0, 1) == Causes{.dice = true});

    whole.mistakes.push_back({1, 1, EndTurn{}, 0.05});
    CHECK(causesOf(whole, 0, 1) == Causes{.dice = true, .choices = true});
    CHECK(causesOf(whole, 1, 0) == Causes{});
}

TEST_CASE("three mistakes are studied: everyone's worst first, and one from a turn") {
    const Game game = playedBy(Level::Easy, seeded(2, 3));
    Review whole;
    for (std::size_t moment = 0; moment < 60; ++moment) {
        const Seat seat = game.history()[moment].state.table.turn;
        whole.mistakes.push_back({moment, seat, EndTurn{}, seat == 0 ? 0.5 : 0.1});
    }
    const std::vector<Mistake> both = mistakesToStudy(whole, game, {0, 1});
    REQUIRE(both.size() == 3);
    CHECK(std::ranges::count(both, 1, &Mistake::seat) == 1);
    CHECK(std::ranges::is_sorted(both, {}, &Mistake::moment));

    std::set<int> rounds;
    for (const Mistake& mistake : mistakesToStudy(whole, game, {1})) {
        CHECK(mistake.seat == 1);
        rounds.insert(game.history()[mistake.moment].state.table.round());
    }
    CHECK(rounds.size() == 3);
}

TEST_CASE("a review judges the moves on both sides of a jump in the history") {
    Game played = withATriple();
    played.apply(Store{card("salmon")});
    Record record = played.record();
    record.moves.back().command = GiveUp{}; // as if the rules had changed since
    Game resumed{io::basePack()->rules, record};
    REQUIRE_FALSE(resumed.historyIsComplete());
    const std::size_t afterJump = resumed.history().size() - 1;

    const std::vector<Mistake> mistakes = reviewAfter(resumed, EndTurn{}).mistakes;
    CHECK(std::ranges::count(mistakes, afterJump, &Mistake::moment) == 1);
    CHECK(std::ranges::count(mistakes, afterJump - 1, &Mistake::moment) == 0);
}

TEST_CASE("a cancelled review gives nothing") {
    std::atomic<bool> cancel = false;
    const auto progress = [&](int done, int /*total*/) { cancel = done > 0; };
    CHECK_FALSE(review(withATriple(), {.cancel = &cancel}, progress));
}

} // namespace nevasca::test
