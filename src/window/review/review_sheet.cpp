#include "window/review/review_sheet.hpp"

#include "art/cards.hpp"
#include "play/stage.hpp"
#include "ui/shapes.hpp"
#include "window/review/chance_chart.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

namespace nevasca::window {

using namespace ui;
using rules::Seat;

namespace {

/// The person who came nearest to winning or, if no person lost, the runner-up.
Seat loserToCompare(const io::Match& match) {
    const std::vector<Seat> standings = play::seatsByStanding(match.game.table());
    for (const Seat seat : std::span{standings}.subspan(1)) {
        if (match.company.people().contains(seat)) {
            return seat;
        }
    }
    return standings[1];
}

QString verdictOn(const io::Match& match, const bots::Review& review) {
    const words::Wording words{match};
    const rules::SeatSet winners = resultOf(match.game.table()).winners;
    if (winners.size() > 1) {
        //: %1 is two or more players
        return ResultsText::tr("Neither dice nor choices could separate %1.")
            .arg(words.names(winners));
    }
    const Seat winner = *winners.begin();
    const Seat loser = loserToCompare(match);
    const bots::Causes causes = causesOf(review, winner, loser);
    //: In this and the next three, %1 is the winner, and %2 another player
    QString verdict = ResultsText::tr("%1 beat %2 through the cards and small choices: neither "
                                      "dice nor big mistakes decided it.");
    if (causes.dice && causes.choices) {
        verdict = ResultsText::tr("%1 beat %2 with luckier dice and better choices.");
    } else if (causes.dice) {
        verdict = ResultsText::tr("%1 beat %2 with luckier dice.");
    } else if (causes.choices) {
        verdict = ResultsText::tr("%1 beat %2 with better choices, not with lucky dice.");
    }
    return verdict.arg(words.name(winner), words.name(loser));
}

} // namespace

ReviewSheet::ReviewSheet(io::Match finished, std::optional<bots::Review>& review, Replay replay,
                         Study study)
    : Sheet({1100, 480}), match_(std::move(finished)), review_(review), replay_(std::move(replay)),
      study_(std::move(study)) {
    if (!review_) {
        waiting_.start(
            [this](const background::Task& task) {
                return bots::review(match_.game, {1, background::threadsToUse(), task.cancel},
                                    task.report);
            },
            [this](const std::optional<bots::Review>& found) {
                review_ = found;
                rebuild();
                firstFocus()->setFocus();
                host().announce(verdictOn(match_, *review_));
            });
    }
}

QString ReviewSheet::build() {
    if (!review_) {
        waiting_.show(ResultsText::tr("Going over every decision…"));
        return ResultsText::tr("How the game was won");
    }

    put<Label>(body(), style::title.aligned(toLeft), verdictOn(match_, *review_));
    const rules::SeatSet people = match_.company.people();
    const std::vector<bots::Mistake> mistakes = mistakesToStudy(*review_, match_.game, people);
    for (const bots::Mistake& mistake : mistakes) {
        addMistake(mistake, &mistake == &mistakes.front());
    }
    if (mistakes.empty() && !people.empty()) {
        put<Label>(body(), style::lead.in(colour::good).aligned(toLeft),
                   //: %1 is one or more players
                   ResultsText::tr("No clear mistake by %1. Well played!")
                       .arg(words::Wording{match_}.names(people)));
    }
    body().addStretch();
    const auto* chart = put<ChanceChart>(body(), match_, *review_, mistakes, replay_);
    put<Label>(body(), style::note.aligned(toLeft), chart->accessibleName());
    return ResultsText::tr("How the game was won");
}

void ReviewSheet::addMistake(const bots::Mistake& mistake, bool isFirst) {
    const words::Wording words{match_};
    const bots::Ranking& ranking = review_->rankings[mistake.moment];
    //: %1 is a number, %2 a player, and %3 a move, such as "Raid Bia"
    const QString heading =
        ResultsText::tr("Round %1: %2 chose “%3”")
            .arg(QString::number(match_.game.history()[mistake.moment].state.table.round()),
                 words.name(mistake.seat), words.command(mistake.played));

    auto* row = nest<QHBoxLayout>(body(), 14);
    put<Drawing>(
        *row,
        [seat = mistake.seat](QPainter& painter, const QRectF& box) {
            art::drawSeal(painter, around(box.center(), {40, 40}), seat);
        },
        QSizeF{40, 40});
    auto* text = nest<QVBoxLayout>(*row, 0, 1);
    put<Label>(*text, style::loud.aligned(toLeft), heading);
    put<Label>(*text, style::body.in(colour::ice).aligned(toLeft),
               ResultsText::tr("The chance to win fell from %1 to %2.")
                   .arg(words::percent(ranking.front().chance),
                        words::percent(chanceOf(ranking, mistake.played))));

    auto* button =
        new Button{ResultsText::tr("Find a better move"), [this, mistake] { study_(mistake); },
                   isFirst ? Button::Primary : Button::Plain};
    button->setAccessibleName(button->label() + ". " + heading);
    row->addWidget(button, 0, Qt::AlignVCenter);
}

} // namespace nevasca::window
