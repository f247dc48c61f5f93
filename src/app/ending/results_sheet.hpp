#pragma once

#include "app/widgets/sheet.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::app {

/// Who won and why, how the dice fell, and what to do next. The game must be over: it shows the
/// seed.
class ResultsSheet : public Sheet {
    Q_OBJECT

public:
    explicit ResultsSheet(const io::Match& match);

signals:
    void rematchAsked();
    void reviewAsked();
    void replayAsked();
    void titleAsked();

private:
    void addWinners(const io::Match& match);
    void addPlayer(const io::Match& match, rules::Seat seat, double top);
};

/// The same table with new dice, and the next player starting: the first seat has an edge.
rules::Setup rematchOf(const rules::Game& game, std::uint64_t seed);

} // namespace nevasca::app
