#include "window/replay/analysis_row.hpp"

#include "ui/shapes.hpp"
#include "words/contexts.hpp"
#include "words/hint_text.hpp"

namespace nevasca::window {

using namespace ui;

AnalysisRow::AnalysisRow(io::Match finished, std::optional<bots::Review>& review,
                         std::function<void(std::size_t)> seek)
    : match_(std::move(finished)), review_(review),
      chance_(add<Label>(style::loud.aligned(toLeft))),
      best_(add<Label>(style::note.in(colour::ice).aligned(toLeft))),
      played_(add<Label>(style::strong.aligned(toLeft))),
      next_(add<Button>(QString{}, [this, seek = std::move(seek)] { seek(*nextMistake()); })),
      job_([this](const QString& why) { Window::of(this)->notify(words::failureOf(why), true); }) {
    next_->takesBursts = true;
    if (!review_) {
        job_.start(
            [this](const background::Task& task) {
                return bots::review(match_.game, {1, background::threadsToUse(), task.cancel}, {});
            },
            [this](const std::optional<bots::Review>& found) {
                review_ = found;
                display(moment_);
            });
    }
}

std::optional<std::size_t> AnalysisRow::nextMistake() const {
    const rules::SeatSet people = match_.company.people();
    for (const bots::Mistake& mistake : review_->mistakes) {
        if (mistake.moment > moment_ && (people.empty() || people.contains(mistake.seat))) {
            return mistake.moment;
        }
    }
    return std::nullopt;
}

void AnalysisRow::display(std::size_t moment) {
    moment_ = moment;
    next_->setLabel(ResultsText::tr("Next mistake"));
    next_->setVisible(review_.has_value());
    if (!review_) {
        chance_->setWords(ResultsText::tr("Going over every decision…"));
        return;
    }
    next_->setRefusal(nextMistake()
                          ? std::nullopt
                          : std::optional{ResultsText::tr("No clear mistake comes after this.")});

    const words::Wording words{match_};
    const bots::Ranking& ranking = review_->rankings[moment];
    const rules::Move* move = match_.game.moveBefore(moment + 1);
    best_->setWords(words::bestMovesIn(ranking, words).join(u'\n'));
    if (move == nullptr) {
        chance_->setWords({});
        played_->setWords({});
        return;
    }
    const rules::Seat seat = match_.game.history()[moment].state.table.toAct();
    //: %1 is a player, and %2 their chance
    chance_->setWords(ResultsText::tr("%1: %2 to win")
                          .arg(words.name(seat), words::percent(ranking.front().chance)));

    const bool isMistake =
        std::ranges::count(review_->mistakes, moment, &bots::Mistake::moment) > 0;
    //: Above the move that was made in the game
    const QString heading =
        isMistake ? ResultsText::tr("Played, and a mistake") : ResultsText::tr("Played");
    played_->setColour(isMistake ? colour::bad : colour::good);
    played_->setWords(heading + u'\n' +
                      words::lineFor({move->command, chanceOf(ranking, move->command)}, words));
}

void AnalysisRow::arrange() {
    const double buttonWidth = isPortrait(this) ? 130 : 210;
    const QRectF words = room().adjusted(0, 0, -buttonWidth - 8, 0);
    place(chance_, column(words, 0, 3, 12));
    place(best_, column(words, 1, 3, 12));
    place(played_, column(words, 2, 3, 12));
    place(next_, {room().right() - buttonWidth, room().center().y() - 25, buttonWidth, 50});
}

} // namespace nevasca::window
