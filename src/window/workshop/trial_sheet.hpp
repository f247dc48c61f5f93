#pragma once

#include "ui/form.hpp"
#include "window/waiting/waiting.hpp"

#include <nevasca/bots/balance.hpp>
#include <nevasca/bots/simulation.hpp>
#include <nevasca/io/card_pack.hpp>

namespace nevasca::window {

/// The verdict on a whole pack: which cards stand out, and how its games differ from the base
/// game's.
class TrialSheet : public ui::Form {
public:
    explicit TrialSheet(io::SharedPack pack);

    void leave() override { waiting_.cancel(); }

protected:
    QString buildForm() override;

private:
    struct Results {
        std::vector<bots::Balance> cards;
        bots::Statistics own;
        bots::Statistics base;
    };

    void start();
    void addCards();

    io::SharedPack pack_;
    int players_ = rules::minPlayers;
    std::optional<Results> results_;
    Waiting waiting_{*this};
};

} // namespace nevasca::window
