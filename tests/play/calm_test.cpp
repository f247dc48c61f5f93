// What the table says, and what it makes stand out.

#include "play/playing.hpp"
#include "support/catch.hpp"
#include "words/narration.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using play::Request;

namespace {

io::Match withOpenHands(const Scenario& scenario, std::vector<int> dice = {}) {
    io::Match match = matchAt(scenario, std::move(dice));
    match.company.secrecy = io::Secrecy::Open;
    return match;
}

Scenario atFiveFood() {
    Scenario scenario;
    scenario.weather("cold_day").cabin(0, {"broth", "broth", "broth", "pancakes", "pancakes"});
    return scenario;
}

/// Bia takes the game's last turn, with one Food against Ana's two.
Scenario inLastTurn() {
    Scenario scenario;
    scenario.weather("cold_day").cabin(0, {"broth", "broth"}).cabin(1, {"broth", "fox"}).skipTurn();
    scenario.play(Draw{Deck::Cabin}).play(Draw{Deck::Cabin}).play(Draw{Deck::Cabin});
    return scenario;
}

std::vector<play::Beat> beatsOf(io::Match match, const Command& command) {
    REQUIRE_FALSE(match.game.apply(command));
    return play::choreograph(match, match.game.history().size() - 1).beats;
}

} // namespace

TEST_CASE("the winning Store stands out and comes first, and a hopeless roll never stands out") {
    Playing playing{withOpenHands(atFiveFood().hand(0, {"salmon", "salmon", "salmon"}))};
    const play::Gesture store = Store{card("salmon")};
    CHECK(playing.game.scene().highlight == store);
    CHECK(playing.game.scene().handBar.hand->front().uses.front().gesture == store);

    Playing hopeless{withOpenHands(atFiveFood().hand(0, {"salmon"}))};
    CHECK(hopeless.game.scene().highlight == play::Gesture{Draw{Deck::Food}});
}

TEST_CASE("a child who only follows what stands out gets Food, and finishes the game") {
    io::Match match = twoPeople();
    match.company.secrecy = io::Secrecy::Open;
    Playing playing{match};
    playing.waitUntil([&] {
        const play::Scene scene = playing.game.scene();
        REQUIRE(scene.highlight);
        playing.press(*scene.highlight);
        return playing.game.state() == play::State::Over;
    });
    const Table& table = playing.game.match().game.table();
    CHECK(table.cabins[0].food() + table.cabins[1].food() >= 7);
}

TEST_CASE("the last round marks the leader, and the count that breaks a tie") {
    const play::Scene ahead = Playing{matchAt(inLastTurn())}.game.scene();
    CHECK(words::roundOf(ahead.table) == "Last round!");
    CHECK(ahead.cabins[0].leads);
    CHECK(isEmpty(ahead.cabins[0].tieBreak));

    const play::Scene tied = Playing{matchAt(inLastTurn().cabin(1, {"salmon"}))}.game.scene();
    CHECK_FALSE(tied.cabins[0].leads);
    CHECK(tied.cabins[1].leads);
    CHECK(startsWith(tied.cabins[0].tieBreak, "Tie-break: 2"));
    CHECK(startsWith(tied.cabins[1].tieBreak, "Tie-break: 3"));
}

TEST_CASE("a last turn that wins by ending says so, and ends at one press") {
    Playing playing{matchAt(inLastTurn().cabin(1, {"salmon", "salmon", "salmon", "salmon"}))};
    CHECK(playing.game.scene().prompt == "End your turn to win!");
    CHECK(isEmpty(playing.game.scene().cabins[1].ribbon));
    playing.press(EndTurn{});
    CHECK(playing.game.state() == play::State::Over);
}

TEST_CASE("only a roll that can win the game is slow, and has the drums") {
    const auto drums = [](const Scenario& scenario) {
        const auto beats = beatsOf(matchAt(scenario), Equip{card("salmon")});
        const auto roll = std::ranges::find(beats, "drum_roll", &play::Beat::sound);
        return roll != beats.end() && roll->motion.lasts > play::Duration{2000};
    };
    CHECK(drums(atFiveFood().hand(0, {"salmon"})));
    CHECK(drums(inLastTurn().hand(1, {"salmon"})));
    CHECK_FALSE(drums(inLastTurn().hand(1, {"salmon"}).cabin(0, {"broth"})));
    CHECK_FALSE(drums(Scenario{}.weather("cold_day").hand(0, {"salmon"})));
}

TEST_CASE("a Special has the stage to itself, by name, and giving up clears the dice away") {
    const io::Match failed = matchAt(Scenario{}
                                         .weather("cold_day")
                                         .hand(0, {"fox", "spirit_totem"})
                                         .dice({3, 3})
                                         .play(Equip{card("fox")}));
    const auto saved = beatsOf(failed, Play{card("spirit_totem")});
    CHECK(saved.at(1).stage ==
          play::Stage{play::Stage::Kind::Card, "Ana plays Spirit Totem", card("spirit_totem")});
    CHECK(saved.back().stage.text == "Saved by Spirit Totem!");
    CHECK(isEmpty(beatsOf(failed, GiveUp{}).back().stage.text));
}

TEST_CASE("a cabin card shows what the Blizzard cancels") {
    const play::Scene scene =
        Playing{matchAt(Scenario{}.weather("open_doors").cabin(0, {"guardian", "campfire"}))}
            .game.scene();
    CHECK(scene.cabins[0].shelf.at(0).cancelled.empty());
    CHECK(scene.cabins[0].shelf.at(1).cancelled == IdSet<RollType>{RollType::Defence});
}

TEST_CASE("drawn cards are marked until the turn ends, and a fourth quick draw asks first") {
    io::Match match = twoPeople();
    match.company.secrecy = io::Secrecy::Open;
    Playing playing{match};
    for (int presses = 0; presses < 4; ++presses) {
        playing.press(Draw{Deck::Food});
    }
    CHECK(playing.moves() == 3);
    CHECK(contains(playing.game.scene().prompt, "costs an action"));
    const play::Scene scene = playing.game.scene();
    for (const play::HandCard& held : scene.handBar.hand.value()) {
        CHECK(held.isNew == (base().deck(held.card) == Deck::Food));
    }
    playing.press(Draw{Deck::Food});
    CHECK(playing.moves() == 4);
}

TEST_CASE("undo just after a turn has ended says that it has") {
    Playing playing{matchAt(Scenario{3}.weather("cold_day").actions(0))};
    playing.press(EndTurn{});
    const auto cause = playing.game.scene().undo.refusal.value().cause;
    CHECK(std::get<UndoRefusal>(cause) == UndoRefusal::TurnEnded);
}

TEST_CASE("a new name replaces the old one on the stage") {
    Playing playing{twoPeople()};
    io::Company company = playing.game.match().company;
    company.players[0].name = "Rita";
    playing.game.setCompany(company);
    CHECK(playing.game.scene().stage.title == "Rita's turn");
}

TEST_CASE("the news keeps the order of events, and is gone once the draws are") {
    const words::Wording words{matchOf(seeded(3, 1))};
    const Events events{TurnEnded{0},
                        BattleFought{1, 0, {}, {}, card("salmon")},
                        Equipped{1, card("fox")},
                        Equipped{1, card("fox")},
                        TurnEnded{1},
                        Drew{2, Deck::Food, DrawReason::Action, {}},
                        TurnEnded{2}};
    CHECK(words::newsFor(0, words, events) == QStringList{"Bia stole Food from Ana",
                                                          "Bia gained Sneaky Fox ×2",
                                                          "Caio only drew cards"});

    Playing playing{playedMatch(2, 1, [](const Table& table) { return table.round() == 2; })};
    CHECK_FALSE(playing.game.scene().stage.news.empty());
    playing.press(Request::ShowHand);
    for (int presses = 0; presses < 5; ++presses) {
        playing.press(Draw{Deck::Cabin});
    }
    playing.press(Request::HideHand);
    CHECK(isEmpty(playing.game.scene().stage.news));
}
