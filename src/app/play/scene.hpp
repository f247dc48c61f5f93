#pragma once

#include "app/words/wording.hpp"

namespace nevasca::app {

/// All that the table's widgets are told. A hidden card is not in it, so none can show one.
struct Scene {
    io::SharedPack pack;
    io::Company company;
    rules::Table table;
    rules::Events log; ///< as an onlooker saw it

    rules::Seat owner = 0;               ///< whose strip it is
    std::optional<rules::Pile> hand;     ///< the owner's, while it is face up
    std::optional<rules::CardId> picked; ///< from that hand
    bool awaitsOwner = false;            ///< a hand-over
    bool moving = false;                 ///< in the middle of an animation
    bool replaying = false;

    const rules::Pack& rules() const { return *pack->rules; }
    Wording words() const { return {*pack, company}; }
    bool isOver() const { return table.phase == rules::Phase::Over; }
    bool personDecides() const;

    /// Why the person at the mouse can do nothing at all; empty if they can.
    QString whyLocked() const;
    /// Why the person at the mouse cannot give `command`; empty if they can.
    QString refusal(const rules::Command& command) const;
    bool allows(const rules::Command& command) const { return refusal(command).isEmpty(); }
    /// Such as "58%" or "succeeds"; empty if the command is refused or involves no dice.
    QString chance(const rules::Command& command) const;
    /// The first allowed use of the picked card that `suits`.
    std::optional<rules::Command>
    useOfPicked(const std::function<bool(const rules::Command&)>& suits) const;
};

/// A moment of the match, with no hand shown.
Scene publicScene(const io::Match& match, std::size_t moment);

} // namespace nevasca::app
