#include "window/results/dice_sheet.hpp"

#include "window/results/dice_chart.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

#include <QLocale>

#include <cmath>

namespace nevasca::window {

using namespace ui;

namespace {

constexpr double fairAverage = rules::dieFaces + 1;

QString diceSummary(const RollTally& tally) {
    if (tally.rolls() == 0) {
        return ResultsText::tr("No rolls");
    }
    const auto tenths = [](double value) { return QLocale{}.toString(value, 'f', 1); };
    return ResultsText::tr("%n roll(s), averaging %1.", nullptr, tally.rolls())
               .arg(tenths(tally.average())) +
           u'\n' +
           ResultsText::tr("Fair dice: usually %1 to %2.")
               .arg(tenths(fairAverage - tally.usualStray()),
                    tenths(fairAverage + tally.usualStray()));
}

} // namespace

QString fairnessOfDice(const io::Match& match) {
    for (const rules::Seat seat : match.game.table().seats()) {
        const RollTally tally{seat, match.game.events()};
        if (tally.rolls() > 0 && std::abs(tally.average() - fairAverage) > tally.usualStray()) {
            return (tally.average() > fairAverage
                        //: %1 is a player
                        ? ResultsText::tr("%1 rolled unusually high, as fair dice sometimes do.")
                        : ResultsText::tr("%1 rolled unusually low, as fair dice sometimes do."))
                .arg(words::Wording{match}.name(seat));
        }
    }
    return ResultsText::tr("The dice were fair: nobody rolled unusually high or low.");
}

Sheet* makeDiceSheet(const io::Match& match) {
    const auto build = [match](Sheet& sheet) {
        auto* grid = sheet.nest<QGridLayout>(sheet.body(), 12);
        grid->setColumnStretch(0, 1);
        for (const rules::Seat seat : match.game.table().seats()) {
            const RollTally tally{seat, match.game.events()};
            const QString name = words::Wording{match}.name(seat);
            grid->addWidget(new Label{style::heading.aligned(toLeft).orShortened(), name}, seat, 0);
            grid->addWidget(new DiceChart{tally}, seat, 1);
            grid->addWidget(
                new Label{style::note.in(colour::ice).aligned(toLeft), diceSummary(tally)}, seat,
                2);
        }
        put<Label>(sheet.body(), style::note.aligned(toLeft),
                   ResultsText::tr("This game's dice and cards came from seed %1.")
                       .arg(match.game.record().setup.seed));
        return ResultsText::tr("The dice");
    };
    return new PlainSheet{{780, 0}, build};
}

} // namespace nevasca::window
