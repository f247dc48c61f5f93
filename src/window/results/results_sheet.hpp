#pragma once

#include "ui/sheet.hpp"
#include "window/menu/menu_options.hpp"

#include <nevasca/io/match.hpp>

#include <QGridLayout>

namespace nevasca::window {

/// The same game with new cards and dice, which the next seat opens.
rules::Setup rematchOf(const rules::Game& game, std::uint64_t seed);

/// The game as it stood at history()[moment], with the dice, cards and weather still to come taken
/// from `seed`. That seed also makes it another game to whatever stores games.
rules::Record tryOutOf(const rules::Game& game, std::size_t moment, std::uint64_t seed);

class ResultsSheet : public ui::Sheet {
public:
    ResultsSheet(io::Match finished, bool isTryOut, RunMenuOption run)
        : Sheet({960, 0}), match_(std::move(finished)), isTryOut_(isTryOut), run_(std::move(run)) {}
    QWidget* firstFocus() override { return footer().itemAt(0)->widget(); }

protected:
    QString build() override;

private:
    void addWinners();
    void addPlayer(QGridLayout& grid, rules::Seat seat);

    io::Match match_;
    bool isTryOut_;
    RunMenuOption run_;
};

} // namespace nevasca::window
