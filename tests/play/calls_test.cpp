#include "play/playing.hpp"
#include "support/catch.hpp"

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;
using play::Call;
using play::Request;

namespace {

using Commands = std::vector<Command>;

Commands givenIn(const Playing& playing) {
    Commands given;
    for (const Move& move : playing.game.match().game.record().moves) {
        given.push_back(move.command);
    }
    return given;
}

/// Ana has failed a test for the Fox, which takes 7, with these dice. Her hand is closed.
io::Match failedWith(Ids specials, std::vector<int> dice) {
    return matchAt(Scenario{}
                       .weather("cold_day")
                       .hand(0, specials)
                       .hand(0, {"fox"})
                       .dice({dice[0], dice[1]})
                       .play(Equip{card("fox")}),
                   {1, 1});
}

Commands plays(Ids ids) {
    Commands commands;
    for (const std::string_view id : ids) {
        commands.emplace_back(Play{card(id)});
    }
    return commands;
}

void look(Playing& playing) {
    REQUIRE(playing.press(Request::ShowHand));
    playing.wait(1000);
}

} // namespace

TEST_CASE("saving a test spends the smallest boosts that are enough, else a Totem, else nothing") {
    const auto saved = [](Ids specials, int missing) {
        Playing playing{failedWith(specials, {1, 6 - missing})};
        REQUIRE(playing.press(Call{Call::Save}));
        const bool isEquipped = playing.game.scene().table.cabins[0].count(Kind::Animal) == 1;
        CHECK(isEquipped == (playing.moves() > 0));
        return givenIn(playing);
    };
    CHECK(saved({"breeze", "lucky_wind", "spirit_totem"}, 1) == plays({"breeze"}));
    CHECK(saved({"breeze", "breeze", "lucky_wind"}, 2) == plays({"lucky_wind"}));
    CHECK(saved({"lucky_wind", "lucky_wind"}, 3) == plays({"lucky_wind", "lucky_wind"}));
    CHECK(saved({"breeze", "breeze", "lucky_wind"}, 4) ==
          plays({"breeze", "breeze", "lucky_wind"}));
    CHECK(saved({"breeze", "lucky_wind", "spirit_totem"}, 4) == plays({"spirit_totem"}));
    CHECK(isEmpty(saved({"breeze", "lucky_wind", "beaver_gift"}, 4)));
}

TEST_CASE("one undo returns every card that saved a test, and one redo plays them again") {
    Playing playing{failedWith({"breeze", "lucky_wind"}, {1, 3})};
    playing.press(Call{Call::Save});
    REQUIRE(playing.moves() == 2);
    playing.press(Request::Undo);
    CHECK(playing.moves() == 0);
    playing.press(Request::Redo);
    CHECK(playing.moves() == 2);
}

TEST_CASE("a call that finds nothing says so, and is not offered again for that roll") {
    Playing playing{failedWith({"snowball"}, {1, 3})};
    CHECK(playing.game.scene().highlight == play::Gesture{Call{Call::Save}});
    CHECK(playing.press(Call{Call::Save}));
    CHECK(playing.game.scene().find(Call{Call::Save})->detail == "Nothing for that");
    CHECK(playing.game.scene().highlight == play::Gesture{Retry{}});
    CHECK_FALSE(playing.press(Call{Call::Save}));
}

TEST_CASE("a Gift rolls the lower die, and its chance counts every roll that it gives") {
    Playing playing{failedWith({"big_beaver_gift"}, {1, 1})};
    look(playing);
    CHECK(playing.game.scene().find(PlayOnDie{card("big_beaver_gift"), 0})->chance == "58%");

    Playing blind{failedWith({"beaver_gift"}, {4, 1})};
    blind.press(Call{Call::Reroll});
    CHECK(givenIn(blind) == Commands{PlayOnDie{card("beaver_gift"), 1}});
}

TEST_CASE("boosts that are enough only together say so") {
    Playing playing{failedWith({"breeze", "breeze", "lucky_wind"}, {1, 2})};
    look(playing);
    CHECK(playing.game.scene().find(play::Pick{card("breeze")})->chance == "together");
}

TEST_CASE("a defender answers with one press and no hand-over, and the attacker throws first") {
    const auto [holds, answer, expected] = GENERATE(table<const char*, play::Gesture, Commands>({
        {"rune_of_protection", Call{Call::Rune}, {Play{card("rune_of_protection")}, Pass{}}},
        {"rune_of_protection", Command{Pass{}}, {Pass{}}},
        {"breeze", Call{Call::Rune}, {Pass{}}},
    }));
    Playing playing{matchAt(Scenario{}
                                .weather("cold_day")
                                .hand(1, {holds, holds})
                                .cabin(1, {"salmon"})
                                .play(Attack{1}))};
    playing.game.setPace({0, false});
    CHECK(playing.game.state() == play::State::Deciding);
    CHECK_FALSE(playing.press(Request::Throw));
    REQUIRE(playing.press(answer));
    CHECK(givenIn(playing) == expected);
    for (const Seat thrower : {0, 1}) {
        CHECK(playing.game.scene().thrower == thrower);
        playing.press(Request::Throw);
    }
    CHECK(playing.game.state() == play::State::Deciding);
}

TEST_CASE("an attacker calls for a free raid and for a stronger attack") {
    Playing playing{matchAt(Scenario{4}
                                .weather("cold_day")
                                .hand(0, {"rune_of_fury", "snowball", "snowball"})
                                .cabin(2, {"salmon"}))};
    REQUIRE(playing.press(Request::AimFreeRaid));
    CHECK_FALSE(playing.press(Call{Call::FreeRaid, 1}));
    playing.press(Call{Call::FreeRaid, 2});
    playing.press(Call{Call::Attack});
    CHECK(givenIn(playing) ==
          Commands{PlayOnSeat{card("rune_of_fury"), 2}, Play{card("snowball")}});
}

TEST_CASE("a Food back spares the sets, and stores one when nothing else is left") {
    const auto played = [](Ids food, Call::Purpose purpose) {
        Playing playing{matchAt(Scenario{}.weather("cold_day").hand(0, food))};
        REQUIRE(playing.press(Call{purpose}));
        return givenIn(playing);
    };
    CHECK(played({"salmon", "salmon", "broth"}, Call::Dish) == Commands{Equip{card("broth")}});
    CHECK(played({"salmon", "salmon", "salmon", "broth", "broth"}, Call::Dish) ==
          Commands{Equip{card("broth")}});
    CHECK(played({"salmon", "salmon", "salmon"}, Call::Dish) == Commands{Store{card("salmon")}});
    CHECK(played({"broth", "salmon", "salmon", "salmon"}, Call::Store) ==
          Commands{Store{card("salmon")}});
    CHECK(isEmpty(played({"broth", "salmon", "salmon"}, Call::Store)));
}

TEST_CASE("cards that are set aside play in their order, and those left over go back") {
    Playing playing{
        matchAt(Scenario{}.weather("cold_day").hand(0, {"cook", "fox", "owl", "salmon"}).actions(2),
                {6, 6, 6, 6})};
    look(playing);
    CHECK_FALSE(playing.press(play::SetAside{card("salmon")}));
    for (const char* id : {"cook", "owl", "fox"}) {
        REQUIRE(playing.press(play::SetAside{card(id)}));
    }
    CHECK(playing.game.scene().handBar.hand->size() == 1);
    playing.press(Call{Call::Aside, 0}); // the Cook has no Food yet
    CHECK(playing.moves() == 0);
    playing.press(Equip{card("salmon")});
    CHECK_FALSE(playing.game.scene().handBar.isOpen);
    playing.press(Call{Call::Aside, 0});
    playing.press(EndTurn{});
    CHECK(givenIn(playing) == Commands{Equip{card("salmon")}, Summon{card("cook")}, EndTurn{}});
    CHECK(isEmpty(playing.game.scene().handBar.backs));
    CHECK(playing.game.match().game.state().hands[0].size() == 2);
}

TEST_CASE("a warning is seen and heard before a secret hand shows, after a pause too") {
    Playing playing{twoPeople()};
    QStringList sounds;
    QObject::connect(&playing.game, &play::GameController::sounded,
                     [&](const QString& name) { sounds << name; });
    playing.press(Request::ShowHand);
    for (int looks = 1; looks <= 2; ++looks) {
        playing.wait(699);
        CHECK(sounds.count("knock") == looks);
        CHECK(playing.game.scene().stage.text == "Everyone else, look away!");
        CHECK_FALSE(playing.game.scene().handBar.hand);
        playing.wait(1);
        CHECK(playing.game.scene().handBar.hand);
        playing.game.setPaused(true);
        playing.game.setPaused(false);
    }
}
