#include "window/review/review_sheet.hpp"

#include "ui/text_view.hpp"
#include "window/review/chance_chart.hpp"
#include "words/contexts.hpp"
#include "words/narration.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

QString inPoints(double chance) { return words::signedNumber(qRound(chance * 100)); }

void writeTurningPoints(TextWriter& writer, const io::Match& match, const bots::Review& review) {
    const words::Wording words{match};
    const auto history = match.game.history();
    writer.heading(ResultsText::tr("Turning points"));
    int number = 0;
    for (const bots::TurningPoint& point : review.turningPoints) {
        const rules::Game::Moment& before = history[point.moment];
        writer.subheading(
            ResultsText::tr("%1. Round %2: %3 goes from %4 to %5")
                .arg(QString::number(++number),
                     QString::number(history[point.moment + 1].state.table.round()),
                     words.name(point.seat),
                     words::percent(review.winChances[point.moment][point.seat]),
                     words::percent(review.winChances[point.moment + 1][point.seat])));
        const auto events = match.game.events().first(history[point.moment + 1].events);
        for (const words::LogEntry& entry : words::narrate(words, events.subspan(before.events))) {
            writer.item(entry.text);
        }
    }
}

void writeLuckAndChoices(TextWriter& writer, const io::Match& match, const bots::Review& review) {
    constexpr std::size_t mostMistakes = 3;
    const words::Wording words{match};
    writer.heading(ResultsText::tr("Luck and choices"));
    writer.paragraph(
        ResultsText::tr("In points of winning chance. A choice is judged only on what its "
                        "player could know."),
        colour::shade);
    rules::Seat seat = 0;
    for (const bots::SeatReview& each : review.seats) {
        writer.subheading(
            ResultsText::tr("%1: luck %2, choices %3")
                .arg(words.name(seat++), inPoints(each.luck), inPoints(each.choices)));
        if (each.mistakes.empty()) {
            writer.item(
                qRound(each.choices * 100) == 0
                    ? ResultsText::tr("No clear mistakes.")
                    : ResultsText::tr("No clear mistakes: only close calls, which add up."));
        }
        for (const bots::Mistake& mistake :
             std::span{each.mistakes}.first(std::min(mostMistakes, each.mistakes.size()))) {
            const int round = match.game.history()[mistake.moment].state.table.round();
            writer.item(ResultsText::tr("Round %1: “%2” (%3). Better: “%4”.")
                            .arg(QString::number(round), words.command(mistake.played),
                                 inPoints(-mistake.cost), words.command(mistake.better)));
        }
    }
}

} // namespace

ReviewSheet::ReviewSheet(io::Match finished, std::optional<bots::Review>& review,
                         std::function<void(std::size_t)> replay)
    : Sheet({1200, 1000}), match_(std::move(finished)), review_(review),
      replay_(std::move(replay)) {
    const auto tell = [this](int done, int total) {
        job_.post([=, this] {
            if (bar_) {
                bar_->setDone(static_cast<double>(done) / total);
            }
        });
    };
    if (!review_) {
        job_.start(
            [this, tell](const std::atomic<bool>& cancel) {
                return bots::review(match_.game, {1, play::threadsForThinking(), &cancel}, tell);
            },
            [this](const std::optional<bots::Review>& found) {
                review_ = found;
                rebuild();
                firstFocus()->setFocus();
            });
    }
}

QString ReviewSheet::build() {
    if (review_) {
        const auto* chart = put<ChanceChart>(body(), match_, *review_, replay_);
        put<Label>(body(), TextStyle{15, colour::shade, Typeface::Text, toLeft},
                   chart->accessibleName());
        QBoxLayout* texts =
            isPortrait(this) ? &body() : static_cast<QBoxLayout*>(nest<QHBoxLayout>(body(), 16, 1));
        put<TextView>(
            *texts, ResultsText::tr("Turning points"),
            [this](TextWriter& writer) { writeTurningPoints(writer, match_, *review_); }, this);
        put<TextView>(
            *texts, ResultsText::tr("Luck and choices"),
            [this](TextWriter& writer) { writeLuckAndChoices(writer, match_, *review_); }, this);
    } else {
        body().addStretch();
        put<Label>(body(), TextStyle{22}, ResultsText::tr("Going over every decision…"));
        bar_ = new ProgressBar;
        body().addWidget(bar_, 0, Qt::AlignHCenter);
        body().addStretch();
    }
    return ResultsText::tr("How the game was won");
}

} // namespace nevasca::window
