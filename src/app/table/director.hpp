#pragma once

#include "app/play/household.hpp"
#include "app/table/board.hpp"
#include "app/table/sky.hpp"

#include <deque>

namespace nevasca::app {

/// Acts out Beats with the board, the sky and the speaker. It decides nothing: the game has moved
/// on before it starts.
class Director : public QObject {
    Q_OBJECT

public:
    Director(Household& household, Board& board, Sky& sky);

    /// `hand` is where the cards of the seat `shown` fly to and from.
    void perform(io::SharedPack pack, std::vector<Beat> beats, std::optional<rules::Seat> shown,
                 const QRectF& hand);
    /// Jumps to the end, and says whether anything was moving.
    bool finish();
    /// Null when nothing is moving.
    const Beat* beat() const { return beats_.empty() ? nullptr : &beats_.front(); }

signals:
    void beatBegan();
    void finished();

private:
    void beginBeat();
    void showProgress(double progress);
    void releaseExtra(const Beat& beat);
    Sky::Flyer flyerFor(const Flight& flight) const;

    Household& household_;
    Board& board_;
    Sky& sky_;
    QVariantAnimation clock_;
    std::deque<Beat> beats_;
    io::SharedPack pack_;
    std::optional<rules::Seat> shown_;
    QRectF hand_;
};

} // namespace nevasca::app
