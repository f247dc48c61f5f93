#include "play/playing.hpp"
#include "support/catch.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using play::Request;

namespace {

/// Ana has three actions, a Fox and open cards, at the shared screen or on a phone.
struct AnaDecides : Playing {
    AnaDecides() : Playing(match()) {
        game.setPhones(surface ? SeatSet{0, 1} : SeatSet{});
        press(Request::ShowHand, surface);
    }

    static io::Match match() {
        return matchAt(Scenario{}.weather("lost_traveller").hand(0, {"fox", "salmon"}),
                       {1, 2, 6, 6});
    }

    play::Surface surface = GENERATE(play::Surface{}, play::Surface{0});
};

} // namespace

TEST_CASE_METHOD(AnaDecides, "ending a turn with actions left takes a second, deliberate press") {
    CHECK(press(EndTurn{}, surface));
    wait(399);
    game.act(EndTurn{}, surface);
    CHECK(moves() == 0);
    wait(1);
    game.act(EndTurn{}, surface);
    CHECK(moves() == 1);
}

TEST_CASE_METHOD(AnaDecides, "putting back forgets a picked card and a question") {
    press(play::Pick{card("fox")}, surface);
    CHECK(game.scene(surface).handBar.picked == card("fox"));
    CHECK(press(Request::PutBack, surface));
    CHECK(game.scene(surface).handBar.picked == std::nullopt);
    CHECK_FALSE(press(Request::PutBack, surface));

    press(EndTurn{}, surface);
    press(Request::PutBack, surface);
    press(EndTurn{}, surface);
    CHECK(moves() == 0);
}

TEST_CASE_METHOD(AnaDecides, "a press during a roll ends the show, and does nothing else") {
    game.setPace({1, true});
    press(Equip{card("fox")}, surface);
    REQUIRE(game.state() == play::State::Showing);
    CHECK_FALSE(game.act(GiveUp{}, surface));
    CHECK(game.state() == play::State::Deciding);
    CHECK(moves() == 1);
}

TEST_CASE_METHOD(AnaDecides, "a dropped card is played where it belongs") {
    CHECK(press(play::Drop{card("fox"), {play::Spot::Stage}}, surface));
    CHECK(game.match().game.record().moves.at(0).command == Command{Equip{card("fox")}});
}

TEST_CASE_METHOD(AnaDecides, "only the surface of whoever decides can act, and none while paused") {
    CHECK_FALSE(press(Draw{Deck::Food}, 1));
    game.setPaused(true);
    CHECK_FALSE(press(Draw{Deck::Food}, surface));
    game.setPaused(false);
    CHECK(press(Draw{Deck::Food}, surface));
}

TEST_CASE_METHOD(AnaDecides, "what is undone can be done again, until another move is made") {
    press(Equip{card("fox")}, surface);
    CHECK_FALSE(press(Request::Undo, surface));
    press(GiveUp{}, surface);
    CHECK(press(Request::Undo, surface));
    CHECK(press(Request::Redo, surface));
    CHECK(moves() == 2);
    press(Request::Undo, surface);
    press(Retry{}, surface);
    CHECK_FALSE(press(Request::Redo, surface));
}

TEST_CASE_METHOD(AnaDecides, "a press that comes just after the dice have stopped is no command") {
    game.setPace({1, true});
    press(Equip{card("fox")}, surface);
    test::waitUntil([&] { return game.state() == play::State::Deciding; }, [&] { wait(10); });
    CHECK_FALSE(game.scene(surface).admitsCommands);
    CHECK_FALSE(game.act(GiveUp{}, surface));
    wait(300);
    CHECK(game.act(GiveUp{}, surface));
}

TEST_CASE("a phone takes no tap in the first moment of its decision") {
    Playing playing{beforeRaid("rune_of_protection")};
    playing.game.setPhones({0, 1});
    REQUIRE(playing.press(Attack{1}, 0));
    REQUIRE(playing.press(Pass{}, 0));
    playing.wait(699);
    CHECK_FALSE(playing.game.act(Pass{}, 1));
    playing.wait(1);
    CHECK(playing.game.act(Pass{}, 1));
}

TEST_CASE("a click on the table leaves what a phone has picked") {
    Playing playing{beforeRaid("breeze")};
    playing.game.setPhones({0});
    REQUIRE(playing.press(play::Pick{card("eagle")}, 0));
    playing.press(Request::PutBack);
    CHECK(playing.game.scene(0).handBar.picked == card("eagle"));
}

TEST_CASE("after a hand-over no press counts until every mouse button has been let go") {
    Playing playing{twoPeople()};
    playing.game.setHeld(true, false);
    CHECK_FALSE(playing.press(Request::ShowHand));
    playing.game.setHeld(false, false);
    playing.wait(59);
    CHECK_FALSE(playing.game.act(Request::ShowHand));
    playing.wait(1);
    CHECK(playing.game.act(Request::ShowHand));
}

TEST_CASE("a hand that must be held shows while it is, or for a glance by touch") {
    io::Match match = twoPeople();
    match.company.secrecy = io::Secrecy::HoldToLook;
    Playing playing{match};
    const auto showsHand = [&] { return playing.game.scene().handBar.hand.has_value(); };
    playing.wait(1000);
    SECTION("held") {
        playing.game.setHeld(true, true);
        playing.game.setHeld(false, false);
        playing.wait(30); // a bounce
        playing.game.setHeld(true, true);
        playing.wait(20'000);
        CHECK(showsHand());
        playing.game.setHeld(false, false);
        playing.wait(60);
    }
    SECTION("glanced at") {
        playing.game.act(Request::ShowHand);
        playing.wait(7999);
        CHECK(showsHand());
        playing.wait(1);
    }
    CHECK_FALSE(showsHand());
}
