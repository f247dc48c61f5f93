#include "app/ending/review_sheet.hpp"

#include "app/ending/chance_chart.hpp"
#include "app/look/shapes.hpp"
#include "app/widgets/reader.hpp"
#include "app/words/narration.hpp"
#include "io/tr.hpp"

#include <QPainter>
#include <QProgressBar>

namespace nevasca::app {

using namespace rules;

namespace {

constexpr QSizeF reviewSize{1140, 580};

class ProgressBar : public QProgressBar {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        QRectF box = beginDesign(painter, this);
        fillBox(painter, box, box.height() / 2, colour::night);
        box.setWidth(std::max(box.height(), box.width() * value() / std::max(1, maximum())));
        fillBox(painter, box, box.height() / 2, colour::amber);
    }
};

QString inPoints(double chance) { return signedNumber(qRound(chance * 100)); }

void writeTurningPoints(Writer& writer, const io::Match& match, const bots::Review& review) {
    const Wording words{*match.pack, match.company};
    const auto history = match.game.history();
    writer.heading(Tr::tr("Turning points"));
    int number = 0;
    for (const bots::TurningPoint& point : review.turningPoints) {
        const Game::Moment& before = history[point.moment];
        writer.subheading(
            Tr::tr("%1. Round %2: %3 goes from %4 to %5")
                .arg(QString::number(++number), QString::number(before.state.table.round()),
                     words.name(point.seat), percent(review.winChances[point.moment][point.seat]),
                     percent(review.winChances[point.moment + 1][point.seat])));
        const auto events = match.game.events().first(history[point.moment + 1].events);
        for (const LogEntry& entry : narrate(words, events.subspan(before.events))) {
            writer.item(entry.line);
        }
    }
}

void writeLuckAndChoices(Writer& writer, const io::Match& match, const bots::Review& review) {
    constexpr std::size_t mostMistakes = 3;
    const Wording words{*match.pack, match.company};
    writer.heading(Tr::tr("Luck and choices"));
    writer.paragraph(Tr::tr("In points of winning chance. A choice is judged only on what its "
                            "player could know."),
                     colour::shade);
    Seat seat = 0;
    for (const bots::SeatReview& each : review.seats) {
        writer.subheading(
            Tr::tr("%1: luck %2, choices %3")
                .arg(words.name(seat++), inPoints(each.luck), inPoints(each.choices)));
        if (each.mistakes.empty()) {
            writer.item(qRound(each.choices * 100) == 0
                            ? Tr::tr("No clear mistakes.")
                            : Tr::tr("No clear mistakes: only close calls, which add up."));
        }
        for (const bots::Mistake& mistake :
             std::span{each.mistakes}.first(std::min(mostMistakes, each.mistakes.size()))) {
            const int round = match.game.history()[mistake.moment].state.table.round();
            writer.item(Tr::tr("Round %1: “%2” (%3). Better: “%4”.")
                            .arg(QString::number(round), words.command(mistake.played),
                                 inPoints(-mistake.cost), words.command(mistake.better)));
        }
    }
}

} // namespace

ReviewSheet::ReviewSheet(io::Match match, const std::optional<bots::Review>& known)
    : Sheet(Tr::tr("How the game was won"), reviewSize), match_(std::move(match)) {
    known ? present(*known) : startWork();
}

void ReviewSheet::startWork() {
    auto* waiting = body().add<Panel>(around(body().room().center(), {600, 170}));
    const QString message = Tr::tr("Going over every decision…");
    waiting->add<Label>({0, 0, 600, 44}, message, TextStyle{22});
    auto* bar = waiting->add<ProgressBar>({0, 56, 600, 24});
    bar->setAccessibleName(message);
    waiting->add<Button>({200, 110, 200, 48}, Tr::tr("Cancel"))->onClick([this] {
        host().closeSheet();
    });

    const auto work = [this, bar](const std::atomic<bool>& cancel) {
        return bots::review(match_.game, {1, threadsForThinking(), &cancel},
                            [&](int done, int total) {
                                job_.post([=] {
                                    bar->setMaximum(total);
                                    bar->setValue(done);
                                });
                            });
    };
    job_.start(work, [this, waiting](const std::optional<bots::Review>& review) {
        retire(waiting);
        present(*review);
        firstFocus()->setFocus();
        emit reviewed(*review);
    });
}

void ReviewSheet::present(const bots::Review& review) {
    const QRectF below{0, 268, reviewSize.width(), reviewSize.height() - 268};
    auto* chart =
        body().add<ChanceChart>({0, 0, reviewSize.width(), 240}, match_, review,
                                [this](std::size_t moment) { emit momentChosen(moment); });
    body().add<Label>({8, 242, reviewSize.width() - 16, 24}, chart->accessibleName(),
                      TextStyle{15, colour::shade, Typeface::Text, toLeft});
    body()
        .add<Reader>(column(below, 0, 2, 16),
                     [=, this](Writer& writer) { writeTurningPoints(writer, match_, review); })
        ->setAccessibleName(Tr::tr("Turning points"));
    body()
        .add<Reader>(column(below, 1, 2, 16),
                     [=, this](Writer& writer) { writeLuckAndChoices(writer, match_, review); })
        ->setAccessibleName(Tr::tr("Luck and choices"));
}

} // namespace nevasca::app
