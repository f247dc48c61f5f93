#include "app/ending/results_sheet.hpp"

#include "app/ending/dice_chart.hpp"
#include "app/look/art.hpp"
#include "app/look/shapes.hpp"
#include "app/table/card_piece.hpp"
#include "app/words/wording.hpp"
#include "io/tr.hpp"

#include <QLocale>
#include <QPainter>

#include <numeric>

namespace nevasca::app {

using namespace rules;

namespace {

constexpr double resultsWidth = 1040;
constexpr double standingsTop = 158;
constexpr double standingStep = 78;

class StandingRow : public Panel {
public:
    explicit StandingRow(bool won) : won_(won) {}

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        fillBox(painter, box, 12, colour::faded(colour::night, 0.55));
        if (won_) {
            strokeBox(painter, box, 12, colour::amber, 2.5);
            drawArt(painter, {262, box.center().y() - 16, 32, 32}, artFile("icons/crown"));
        }
    }

private:
    bool won_;
};

std::vector<Seat> seatsByStanding(const Table& table) {
    std::vector<Seat> seats(static_cast<std::size_t>(table.players));
    std::iota(seats.begin(), seats.end(), 0);
    const SeatSet winners = resultOf(table).winners;
    const auto standing = [&](Seat seat) {
        return std::tuple{winners.contains(seat), table.cabins[seat].food(),
                          table.cabins[seat].improvements(), -seat};
    };
    std::ranges::sort(seats, std::greater{}, standing);
    return seats;
}

QString diceSummary(const RollTally& tally) {
    if (tally.rolls() == 0) {
        return Tr::tr("No rolls");
    }
    const auto tenths = [](double value) { return QLocale{}.toString(value, 'f', 1); };
    return Tr::tr("%n roll(s), averaging %1.", nullptr, tally.rolls())
               .arg(tenths(tally.average())) +
           u'\n' +
           Tr::tr("Fair dice: usually %1 to %2.")
               .arg(tenths(7 - tally.usualStray()), tenths(7 + tally.usualStray()));
}

} // namespace

Setup rematchOf(const Game& game, std::uint64_t seed) {
    Setup setup = game.record().setup;
    setup.first = game.table().after(game.table().first);
    setup.seed = seed;
    setup.stack = {};
    return setup;
}

ResultsSheet::ResultsSheet(const io::Match& match)
    : Sheet({}, {resultsWidth, standingsTop + match.game.table().players * standingStep + 100}) {
    const Table& table = match.game.table();
    const Wording words{*match.pack, match.company};
    setTitle(words.winners(resultOf(table)));
    setAccessibleName(accessibleName() + u' ' + words.ending(table));
    addWinners(match);
    const TextStyle heading{15, colour::shade, Typeface::Bold};
    body().add<Label>({300, standingsTop - 28, 90, 26}, nameOf(Kind::Food), heading);
    body().add<Label>({390, standingsTop - 28, 130, 26}, Tr::tr("Improvements"), heading);
    body().add<Label>({530, standingsTop - 28, 250, 26}, Tr::tr("The dice"), heading);
    double top = standingsTop;
    for (const Seat seat : seatsByStanding(table)) {
        addPlayer(match, seat, top);
        top += standingStep;
    }
    body().add<Label>({0, top, resultsWidth, 28},
                      Tr::tr("Seed %1 fixed every roll and card before the game began.")
                          .arg(match.game.record().setup.seed),
                      TextStyle{15, colour::shade, Typeface::Text, toLeft});

    const QRectF row{0, top + 38, resultsWidth, 62};
    addButton(
        column(row, 0, 4, 10), "rematch", {}, [this] { emit rematchAsked(); }, Button::Primary)
        ->setLabel(Tr::tr("Rematch"),
                   Tr::tr("%1 starts.").arg(words.name(table.after(table.first))));
    addButton(column(row, 1, 4, 10), "review", Tr::tr("Review"), [this] { emit reviewAsked(); });
    addButton(column(row, 2, 4, 10), "replay", Tr::tr("Replay"), [this] { emit replayAsked(); });
    addButton(column(row, 3, 4, 10), "title", Tr::tr("Title screen"),
              [this] { emit titleAsked(); });
}

void ResultsSheet::addWinners(const io::Match& match) {
    const Table& table = match.game.table();
    const SeatSet winners = resultOf(table).winners;
    int index = 0;
    for (const Seat seat : winners) {
        body().add<Picture>(column({0, 0, 290, 140}, index++, winners.size(), 6), homeOf(seat), 14);
    }
    const QRectF beside{312, 0, resultsWidth - 312, 56};
    body().add<Label>(beside, Wording{*match.pack, match.company}.ending(table),
                      TextStyle{20, colour::cream, Typeface::Text, toLeft});

    std::vector<CardId> feast;
    for (const Seat seat : winners) {
        const Cabin::Pantry& pantry = table.cabins[seat].pantry();
        feast.insert(feast.end(), pantry.begin(), pantry.end());
    }
    const std::vector<QRectF> places = packGrid(
        static_cast<int>(feast.size()), beside.translated(0, 58), {56, 56}, 4, Qt::AlignLeft);
    for (std::size_t dish = 0; dish < feast.size(); ++dish) {
        auto* plate = body().add<CardPiece>(places[dish]);
        plate->setMinor(true);
        plate->display({match.pack, feast[dish], CardPiece::Form::Plate});
    }
}

void ResultsSheet::addPlayer(const io::Match& match, Seat seat, double top) {
    const Table& table = match.game.table();
    const RollTally tally{seat, match.game.events()};
    const TextStyle figure{28, colour::cream, Typeface::Bold};
    auto* row = body().add<StandingRow>({0, top, resultsWidth, standingStep - 6},
                                        resultOf(table).winners.contains(seat));
    row->add<Seal>({12, 11, 50, 50}, seat);
    row->add<Label>({72, 14, 186, 44}, Wording{*match.pack, match.company}.name(seat),
                    TextStyle{25, colour::cream, Typeface::Title, toLeft, true});
    row->add<Label>({300, 14, 90, 44}, QString::number(table.cabins[seat].food()), figure);
    row->add<Label>({390, 14, 130, 44}, QString::number(table.cabins[seat].improvements()), figure);
    row->add<DiceChart>({530, 4, 250, 65}, tally);
    row->add<Label>({794, 6, 238, 60}, diceSummary(tally),
                    TextStyle{15, colour::ice, Typeface::Text, toLeft});
}

} // namespace nevasca::app
