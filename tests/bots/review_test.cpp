#include "bots/claims.hpp"
#include "bots/games.hpp"
#include "support/catch.hpp"

#include <nevasca/bots/review.hpp>

#include <algorithm>
#include <cmath>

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
    REQUIRE(whole.winChances.size() == game.history().size());
    CHECK(std::ranges::all_of(whole.winChances, [](const PerSeat<double>& chances) {
        return std::abs(chances[0] + chances[1] - 1) < 1e-9;
    }));
    CHECK(whole.winChances.back()[*resultOf(game.table()).winners.begin()] == 1);
    CHECK(std::abs(whole.seats[0].luck + whole.seats[1].luck) < 1e-4);

    REQUIRE_FALSE(whole.turningPoints.empty());
    for (const auto [moment, seat, swing] : whole.turningPoints) {
        CHECK(swing == whole.winChances[moment + 1][seat] - whole.winChances[moment][seat]);
    }
    for (Seat seat = 0; seat < 2; ++seat) {
        const Account<double>& account = whole.seats[seat].account;
        CHECK(account.start == whole.winChances.front()[seat]);
        CHECK(account.choices == whole.seats[seat].choices);
        CHECK(account.start + account.luck + account.choices + account.others ==
              Approx(whole.winChances.back()[seat]).margin(1e-9));
        for (const Finding& finding : whole.seats[seat].findings) {
            const State& state = game.history()[finding.times.front().moment].state;
            CHECK(audit(base(), state, finding.reason).falsehoods == noFalsehoods);
        }
        const std::vector<Mistake>& mistakes = whole.seats[seat].mistakes;
        REQUIRE_FALSE(mistakes.empty());
        CHECK(std::ranges::is_sorted(mistakes, std::greater{}, &Mistake::cost));
        for (const Mistake& mistake : mistakes) {
            const State& state = game.history()[mistake.moment].state;
            CHECK(state.table.toAct() == seat);
            CHECK(mistake.played == game.record().moves[mistake.moment].command);
            CHECK_FALSE(findRefusal(base(), state.table, state.hands[seat], mistake.better));
        }
    }
}

TEST_CASE("throwing a turn away is a mistake, whatever the other hand holds") {
    const SeatReview first = reviewAfter(withATriple("owl"), EndTurn{}).seats[0];
    REQUIRE_FALSE(first.mistakes.empty());
    CHECK(first.mistakes.front().played == Command{EndTurn{}});
    CHECK(first.choices == reviewAfter(withATriple("cook"), EndTurn{}).seats[0].choices);
}

TEST_CASE("a mistake that is repeated is one lesson, with its reason") {
    Game game = withATriple();
    game.apply(EndTurn{});
    for (int draw = 0; draw < 2 * drawsPerTurn; ++draw) {
        game.apply(Draw{Deck::Cabin});
        if (draw + 1 == drawsPerTurn) {
            game.apply(EndTurn{});
        }
    }
    const std::vector<Finding> findings = reviewAfter(game, EndTurn{}).seats[0].findings;
    const auto isOfEnding = [](const Finding& finding) {
        return finding.times.front().played == Command{EndTurn{}};
    };
    REQUIRE(std::ranges::count_if(findings, isOfEnding) == 1);
    const Finding& finding = *std::ranges::find_if(findings, isOfEnding);
    REQUIRE(finding.times.size() == 2);
    CHECK(finding.cost == finding.times[0].cost + finding.times[1].cost);
    CHECK(std::get<drawback::WastesActions>(finding.reason.contrast->drawback).actions == 3);
}

TEST_CASE("a roll is its own player's luck, and counts among the others for the rest") {
    const auto accountsAfter = [](int die) {
        const Review whole = reviewAfter(withATriple("owl", {die, die}), Equip{card("salmon")});
        return std::pair{whole.seats[0].account, whole.seats[1].account};
    };
    const auto [lucky, watchingLucky] = accountsAfter(6);
    const auto [unlucky, watchingUnlucky] = accountsAfter(1);
    CHECK(lucky.luck > unlucky.luck);
    CHECK(lucky.choices == unlucky.choices);
    CHECK(watchingLucky.others < watchingUnlucky.others);
    CHECK(watchingLucky.luck == 0);
}

TEST_CASE("an account in whole points still adds up") {
    CHECK(inPoints({0.2545, 0.304, -0.107, 0.5485, 1}) == Account<int>{26, 30, -11, 55, 100});
    Random random{1};
    const auto upTo = [&](double most) { return most * random.below(10'000) / 10'000; };
    for (int trial = 0; trial < 500; ++trial) {
        Account<double> account{upTo(1), upTo(2) - 1, -upTo(trial % 2), 0, 1.0 / (1 + trial % 4)};
        account.others = account.result - account.start - account.luck - account.choices;
        const auto [start, luck, choices, others, result] = inPoints(account);
        REQUIRE(start + luck + choices + others == result);
        REQUIRE(
            std::max({std::abs(start - 100 * account.start), std::abs(luck - 100 * account.luck),
                      std::abs(choices - 100 * account.choices),
                      std::abs(others - 100 * account.others)}) < 1);
    }
}

TEST_CASE("the dice change a player's luck and not the verdict on the choice") {
    const SeatReview lucky = reviewAfter(withATriple("owl", {6, 6}), Equip{card("fox")}).seats[0];
    const SeatReview unlucky = reviewAfter(withATriple("owl", {1, 1}), Equip{card("fox")}).seats[0];
    CHECK(lucky.luck > unlucky.luck + 0.01);
    CHECK(lucky.choices == unlucky.choices);
}

TEST_CASE("the moves of hard are never called mistakes") {
    Game game{io::basePack()->rules, seeded(3, 9)};
    for (int move = 0; move < 12; ++move) {
        game.apply(choose(base(), game.view(game.table().toAct()), Level::Hard, {}));
    }
    const Review whole = review(game, {}, {}).value();
    for (const SeatReview& seat : whole.seats) {
        CHECK(isEmpty(seat.mistakes));
        CHECK(seat.choices == 0);
    }
}

TEST_CASE("a review judges the moves on both sides of a jump in the history") {
    Game played = withATriple();
    played.apply(Store{card("salmon")});
    Record record = played.record();
    record.moves.back().command = GiveUp{}; // as if the rules had changed since
    Game resumed{io::basePack()->rules, record};
    REQUIRE_FALSE(resumed.historyIsComplete());
    const std::size_t afterJump = resumed.history().size() - 1;

    const std::vector<Mistake> mistakes = reviewAfter(resumed, EndTurn{}).seats[0].mistakes;
    CHECK(std::ranges::count(mistakes, afterJump, &Mistake::moment) == 1);
    CHECK(std::ranges::count(mistakes, afterJump - 1, &Mistake::moment) == 0);
}

TEST_CASE("a cancelled review gives nothing") {
    std::atomic<bool> cancel = false;
    const auto progress = [&](int done, int /*total*/) { cancel = done > 0; };
    CHECK_FALSE(review(withATriple(), {.cancel = &cancel}, progress));
}

} // namespace nevasca::test
