#include "play/privacy.hpp"
#include "support/catch.hpp"

using namespace nevasca;
using namespace nevasca::rules;

namespace {

/// Seats are written `p` for a person at the mouse, `o` for one with an open hand, `f` for one on a
/// phone and `c` for a computer. Seat 0 decides first.
class Watching {
public:
    Watching(std::string_view seats, io::Secrecy secrecy) {
        company_.secrecy = secrecy;
        for (const char seat : seats) {
            if (seat == 'f') {
                phones_.insert(table_.players);
            }
            company_.players.push_back(
                {.name = {},
                 .kind = seat == 'c' ? io::PlayerKind::Easy : io::PlayerKind::Human,
                 .openHand = seat == 'o'});
            ++table_.players;
        }
        privacy_.follow(table_, company_, phones_);
    }

    /// Reveal, hide, fold, next turn, unattended, browse seat 1, or game over.
    void take(char step) {
        switch (step) {
        case 'r': privacy_.reveal(); break;
        case 'h': privacy_.hide(); break;
        case 'f': privacy_.fold(); break;
        case 'u': privacy_.leaveUnattended(); break;
        case 'b': privacy_.browse(1); break;
        default:
            privacy_.noteMove();
            table_.turn = table_.after(table_.turn);
            table_.phase = step == 'o' ? Phase::Over : Phase::Draw;
            privacy_.follow(table_, company_, phones_);
        }
    }

    const play::Privacy& privacy() const { return privacy_; }

private:
    Table table_;
    io::Company company_;
    SeatSet phones_;
    play::Privacy privacy_;
};

} // namespace

TEST_CASE("whose hand is on the shared screen, and when the mouse is handed over") {
    using enum io::Secrecy;
    using Shown = std::optional<Seat>;
    const auto [seats, secrecy, steps, shown, handsOver] =
        GENERATE(table<std::string, io::Secrecy, std::string, Shown, bool>({
            {"pp", HandOver, "", {}, true},
            {"pp", HandOver, "r", 0, false},
            {"pp", HandOver, "rh", {}, false},
            {"pp", HandOver, "rf", {}, false},
            {"pp", HandOver, "rn", {}, true},
            {"pp", HandOver, "rnr", 1, false},
            {"pp", HandOver, "ru", {}, true},
            {"pp", HandOver, "ro", {}, false},
            {"ppc", HandOver, "rnrnr", {}, false},
            {"pp", HoldToLook, "", {}, false},
            {"pp", HoldToLook, "r", 0, false},
            {"pp", HoldToLook, "rn", {}, false},
            {"pp", Open, "", 0, false},
            {"pp", Open, "f", 0, false},
            {"pp", Open, "n", 1, false},
            {"pp", Open, "b", 1, false},
            {"pp", Open, "u", {}, true},
            {"po", HandOver, "rn", 1, false},
            {"po", HandOver, "rnn", {}, true},
            {"pc", HandOver, "", 0, false},
            {"pc", HandOver, "fn", 0, false},
            {"pc", HoldToLook, "", 0, false},
            {"fp", HandOver, "r", {}, false},
            {"fp", HandOver, "n", {}, true},
            {"fc", Open, "r", {}, false},
        }));
    CAPTURE(seats, secrecy, steps);
    Watching watching{seats, secrecy};
    for (const char step : steps) {
        watching.take(step);
    }
    CHECK(watching.privacy().shown() == shown);
    CHECK(watching.privacy().awaitsPlayer() == handsOver);
}
