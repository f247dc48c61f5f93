#include "window/workshop/trial_sheet.hpp"

#include "art/cards.hpp"
#include "window/workshop/gauge.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

#include <QLocale>

#include <cmath>

namespace nevasca::window {

using namespace ui;

namespace {

QString verdictOnLength(const bots::Statistics& own, const bots::Statistics& base) {
    constexpr double noticeable = 0.25; // in rounds
    const auto tenths = [](double rounds) { return QLocale{}.toString(rounds, 'f', 1); };
    const double longer = own.meanRounds() - base.meanRounds();
    if (std::abs(longer) < noticeable) {
        return WorkshopText::tr("Games last as long as with the base game.");
    }
    //: In this and the next, %1 and %2 are numbers such as 7.4
    return (longer > 0 ? WorkshopText::tr("Games become longer: %1 rounds instead of %2.")
                       : WorkshopText::tr("Games become shorter: %1 rounds instead of %2."))
        .arg(tenths(own.meanRounds()), tenths(base.meanRounds()));
}

QString verdictOnSeats(const bots::Statistics& own, const bots::Statistics& base, int players) {
    for (rules::Seat seat = 0; seat < players; ++seat) {
        const bots::Share share = own.shareOfSeat(seat);
        if (share.low > std::max(base.shareOfSeat(seat).high, 1.0 / players)) {
            //: %1 is a place in the order of play, from 1 to 4, and the others are shares
            return WorkshopText::
                tr("It favours seat %1 in the order of play, which wins %2 of games instead of %3.")
                    .arg(QString::number(seat + 1), words::percent(share.mean),
                         words::percent(base.shareOfSeat(seat).mean));
        }
    }
    return WorkshopText::tr("It favours no seat more than the base game does.");
}

} // namespace

TrialSheet::TrialSheet(io::SharedPack pack) : Form({1000, 400}), pack_(std::move(pack)) { start(); }

void TrialSheet::start() {
    results_.reset();
    const auto playAll = [pack = pack_->rules, trial = bots::Trial{players_}](
                             const background::Task& task) -> std::optional<Results> {
        const bots::Effort effort{trial.seed, background::threadsToUse(), task.cancel};
        const rules::Setup setup = bots::setupToTry(*pack, trial.players);
        const std::vector players(trial.players, strategyOf(bots::Level::Normal));
        const auto own = simulate(*pack, setup, players, trial.games, effort);
        const auto base = simulate(*io::basePack()->rules, setup, players, trial.games, effort);
        const auto cards =
            bots::Referee{io::basePack()->rules, trial}.judgeAll(*pack, effort, task.report);
        return own && base && cards ? std::optional{Results{*cards, *own, *base}} : std::nullopt;
    };
    waiting_.start(playAll, [this](const std::optional<Results>& results) {
        results_ = results;
        rebuild();
    });
}

QString TrialSheet::buildForm() {
    addQuestion(
        *addRows(top()), {},
        [this] {
            Question question{SetupText::tr("Players"), {}, players_ - rules::minPlayers};
            const rules::Pack& pack = *pack_->rules;
            for (int players = rules::minPlayers; !findFault(pack, bots::setupToTry(pack, players));
                 ++players) {
                question.options << QString::number(players);
            }
            return question;
        },
        [this](int index) {
            players_ = rules::minPlayers + index;
            start();
            rebuild();
        });

    if (results_) {
        addCards();
        put<Label>(body(), style::lead.aligned(toLeft),
                   verdictOnLength(results_->own, results_->base));
        put<Label>(body(), style::lead.aligned(toLeft),
                   verdictOnSeats(results_->own, results_->base, players_));
        body().addStretch();
    } else {
        waiting_.show(WorkshopText::tr("The computers are trying it…"));
    }
    return WorkshopText::tr("How this pack plays");
}

void TrialSheet::addCards() {
    const auto balanceOf = [this](rules::CardId card) {
        return results_->cards[static_cast<std::size_t>(card)];
    };
    std::vector<rules::CardId> unfair;
    for (const rules::CardId card : pack_->rules->cards()) {
        if ((*pack_->rules)[card].copies > 0 && balanceOf(card).verdict() != bots::Verdict::Fair) {
            unfair.push_back(card);
        }
    }
    std::ranges::stable_sort(unfair, std::greater{},
                             [&](rules::CardId card) { return balanceOf(card).edge; });

    if (unfair.empty()) {
        put<Label>(body(), style::loud.in(colour::good).aligned(toLeft),
                   WorkshopText::tr("Every card is fair."));
    }
    for (const rules::CardId card : unfair) {
        const bots::Balance balance = balanceOf(card);
        auto* row = nest<QHBoxLayout>(body(), 14);
        put<Drawing>(
            *row,
            [this, card](QPainter& painter, const QRectF& box) {
                art::drawToken(painter, box, *pack_, card, false);
            },
            QSizeF{56, 56});
        row->addWidget(
            new Label{style::lead.aligned(toLeft), verdictOn(words::nameOf(*pack_, card), balance)},
            1);
        put<Drawing>(
            *row,
            [balance](QPainter& painter, const QRectF& box) { drawGauge(painter, box, balance); },
            gaugeSize);
    }
}

} // namespace nevasca::window
