#include "window/review/review_sheet.hpp"

#include "art/cards.hpp"
#include "ui/text_view.hpp"
#include "window/review/account_chart.hpp"
#include "window/review/chance_chart.hpp"
#include "words/contexts.hpp"
#include "words/hint_text.hpp"
#include "words/narration.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

void writeTurningPoints(TextWriter& writer, const io::Match& match, const bots::Review& review) {
    const words::Wording words{match};
    const auto history = match.game.history();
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
        // The log has no entry for this move.
        if (match.game.moveBefore(point.moment + 1)->command == rules::Command{rules::EndTurn{}}) {
            //: %1 is a player
            writer.item(
                ResultsText::tr("%1 ends the turn.").arg(words.name(before.state.table.turn)));
        }
        const auto events = match.game.events().first(history[point.moment + 1].events);
        for (const words::LogEntry& entry : words::narrate(words, events.subspan(before.events))) {
            writer.item(entry.text);
        }
    }
}

QString headingOf(const bots::Finding& finding, const io::Match& match) {
    const words::Wording words{match};
    const bots::Mistake& worst = finding.times.front();
    //: %2 and %3 are moves, such as "Raid Bia"
    return ResultsText::tr("Round %1: “%2” was better than “%3”")
        .arg(QString::number(match.game.history()[worst.moment].state.table.round()),
             words.command(worst.better), words.command(worst.played));
}

QString tollOf(const bots::Finding& finding) {
    //: Points of winning chance. It is always at least 2.
    const QString points =
        ResultsText::tr("%1 points").arg(words::signedNumber(-qRound(finding.cost * 100)));
    const int times = static_cast<int>(finding.times.size());
    //: Under the points lost: how many choices like this one lost them. It is at least 2.
    return times == 1 ? points : points + u'\n' + ResultsText::tr("in %1 such choices").arg(times);
}

} // namespace

ReviewSheet::ReviewSheet(io::Match finished, std::optional<bots::Review>& review, GoTo replay,
                         GoTo tryOut)
    : Form({1200, 1000}), match_(std::move(finished)), review_(review), replay_(std::move(replay)),
      tryOut_(std::move(tryOut)) {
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
            });
    }
}

QString ReviewSheet::buildForm() {
    if (!review_) {
        waiting_.show(ResultsText::tr("Going over every decision…"));
        return ResultsText::tr("How the game was won");
    }
    const auto ask = [this] {
        //: The pages of the review
        return Question{ResultsText::tr("Page"),
                        {ResultsText::tr("Luck and choices"), ResultsText::tr("Turning points")},
                        static_cast<int>(page_)};
    };
    footer().addWidget(makeChoice(ask, [this](int page) {
        page_ = static_cast<Page>(page);
        rebuild();
    }));
    if (page_ == Page::Account) {
        addAccount();
    } else {
        addCourse();
    }
    return ResultsText::tr("How the game was won");
}

void ReviewSheet::addAccount() {
    put<AccountChart>(body(), match_, *review_);
    put<Label>(body(), style::note.aligned(toLeft),
               ResultsText::tr("In points of winning chance. Perfect choices cost 0, and whatever "
                               "one player loses, the others gain."));
    const auto isPerson = [](const io::Player& player) {
        return player.kind == io::PlayerKind::Human;
    };
    for (const rules::Seat seat : match_.game.table().seats()) {
        if (isPerson(match_.company.players[seat]) ||
            std::ranges::none_of(match_.company.players, isPerson)) {
            addFindings(seat);
        }
    }
    body().addStretch();
}

void ReviewSheet::addFindings(rules::Seat seat) {
    const words::Wording words{match_};
    const bots::SeatReview& own = review_->seats[seat];
    auto* title = nest<QHBoxLayout>(body());
    put<Drawing>(
        *title, [seat](QPainter& painter, const QRectF& box) { art::drawSeal(painter, box, seat); },
        QSizeF{30, 30});
    title->addWidget(new Label{style::heading.in(colour::amber).aligned(toLeft).orShortened(),
                               //: %1 is a player
                               ResultsText::tr("%1: for next time").arg(words.name(seat))},
                     1);
    if (own.findings.empty()) {
        put<Label>(body(), style::body.aligned(toLeft),
                   inPoints(own.account).choices == 0
                       ? ResultsText::tr("No clear mistakes.")
                       : ResultsText::tr("No clear mistakes: only close calls, which add up."));
    }
    for (const bots::Finding& finding : own.findings) {
        const std::size_t moment = finding.times.front().moment;
        auto* row = nest<QHBoxLayout>(body(), 14);
        put<Label>(*row, style::label.in(colour::bad), tollOf(finding))->setFixedWidth(pixels(150));
        auto* text = nest<QVBoxLayout>(*row, 2, 1);
        put<Label>(*text, style::strong.in(colour::ice).aligned(toLeft),
                   headingOf(finding, match_));
        put<Label>(
            *text, style::note.in(colour::cream).aligned(toLeft),
            words::sentenceFor(finding.reason, words, match_.game.history()[moment].state.table));
        auto* button =
            new Button{ResultsText::tr("Try it from here"), [this, moment] { tryOut_(moment); }};
        button->setAccessibleName(button->label() + ". " + headingOf(finding, match_));
        row->addWidget(button, 0, Qt::AlignVCenter);
    }
}

void ReviewSheet::addCourse() {
    const auto* chart = put<ChanceChart>(body(), match_, *review_, replay_);
    put<Label>(body(), style::note.aligned(toLeft), chart->accessibleName());
    put<TextView>(
        body(), ResultsText::tr("Turning points"),
        [this](TextWriter& writer) { writeTurningPoints(writer, match_, *review_); }, this);
}

} // namespace nevasca::window
