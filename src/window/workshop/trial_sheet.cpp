#include "window/workshop/trial_sheet.hpp"

#include "ui/shapes.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

#include <QLocale>

namespace nevasca::window {

using namespace ui;

namespace {

constexpr int trialGames = 4000;
constexpr QColor ownBar = colour::amber;
constexpr QColor baseBar = colour::edge;

QString withTenths(double value) { return QLocale{}.toString(value, 'f', 1); }
QString withHundredths(double value) { return QLocale{}.toString(value, 'f', 2); }

double perGame(std::int64_t count) { return static_cast<double>(count) / trialGames; }

/// The pack's own bar is the upper and the thicker, so colour is not all that tells them apart.
void drawBarPair(QPainter& painter, const QRectF& box, double own, double base) {
    fillBox(painter, {0, 4, std::max(2.0, own * box.width()), 13}, 3, ownBar);
    fillBox(painter, {0, 19, std::max(2.0, base * box.width()), 6}, 3, baseBar);
}

} // namespace

TrialSheet::TrialSheet(io::SharedPack pack) : Form({1240, 690}), pack_(std::move(pack)) { start(); }

rules::Setup TrialSheet::setupFor(int players) const {
    rules::Setup setup;
    setup.players = players;
    if (pack_->rules->weather().size() < setup.roundsToPlay()) {
        setup.mode = rules::Mode::IceClock;
    }
    return setup;
}

void TrialSheet::start() {
    results_.reset();
    const auto playAll =
        [this, setup = setupFor(players_)](const background::Task& task) -> std::optional<Results> {
        const std::vector players(setup.players, strategyOf(bots::Level::Normal));
        const auto playWith = [&](const io::CardPack& pack, int gamesBefore) {
            return simulate(
                *pack.rules, setup, players, trialGames,
                {1, background::threadsToUse(), task.cancel},
                [&](int done, int /*total*/) { task.report(gamesBefore + done, 2 * trialGames); });
        };
        const auto own = playWith(*pack_, 0);
        const auto base = playWith(*io::basePack(), trialGames);
        return own && base ? std::optional{Results{*own, *base}} : std::nullopt;
    };
    waiting_.start(playAll, [this](const std::optional<Results>& results) {
        results_ = results;
        rebuild();
    });
}

QString TrialSheet::buildForm() {
    auto* top = nest<QHBoxLayout>(body(), 20);
    addQuestion(
        *addRows(*top), {},
        [this] {
            Question question{SetupText::tr("Players"), {}, players_ - rules::minPlayers};
            for (int players = rules::minPlayers; !findFault(*pack_->rules, setupFor(players));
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
    top->addWidget(
        new Label{style::note.aligned(toLeft),
                  //: %1 is a number in the thousands, and %2 a mode
                  WorkshopText::tr("Normal computer players play %1 games with each pack, with no "
                                   "house rules. Mode: %2.")
                      .arg(QLocale{}.toString(trialGames), words::nameOf(setupFor(players_).mode))},
        2);
    if (results_) {
        addCharts();
        body().addStretch();
    } else {
        waiting_.show(WorkshopText::tr("The computer is playing…"));
    }
    return WorkshopText::tr("How this pack plays");
}

void TrialSheet::addCharts() {
    put<Drawing>(
        footer(), [](QPainter& painter, const QRectF& box) { drawBarPair(painter, box, 1, 1); },
        QSizeF{50, 29});
    footer().addWidget(
        new Label{style::note.in(colour::cream).aligned(toLeft),
                  //: The key to a chart. %1 and %2 are the names of card packs
                  WorkshopText::tr("Thick bar: %1. Thin bar, and the number in brackets: %2.")
                          .arg(words::nameOf(*pack_), words::nameOf(*io::basePack())) +
                      u' ' +
                      WorkshopText::tr("The computers seldom draw cabin cards, so they mostly use "
                                       "those that were dealt.")},
        1);

    const auto& [own, base] = *results_;
    QBoxLayout* both =
        isPortrait(this) ? &body() : static_cast<QBoxLayout*>(nest<QHBoxLayout>(body(), 30));
    auto* game = nest<QVBoxLayout>(*both, 4, 1);
    addChart(*game, WorkshopText::tr("Length of a game"),
             {{SetupText::tr("Rounds"), own.meanRounds(), base.meanRounds()}}, rules::maxRounds,
             withTenths);
    addChart(*game, {},
             {{//: How many decisions a game takes, on average
               WorkshopText::tr("Moves"), perGame(own.commands), perGame(base.commands)}},
             0, [](double moves) { return QString::number(qRound(moves)); });
    std::vector<Row> seats;
    seats.reserve(players_);
    for (rules::Seat seat = 0; seat < players_; ++seat) {
        //: %1 is a place in the order of play, from 1 to 4
        seats.push_back({WorkshopText::tr("Seat %1").arg(seat + 1), own.shareOfSeat(seat).mean,
                         base.shareOfSeat(seat).mean});
    }
    addChart(*game, WorkshopText::tr("Wins, in the order of play"), seats, 1, words::percent);
    game->addStretch();
    auto* cards = nest<QVBoxLayout>(*both, 4, 2);
    addChart(*cards, WorkshopText::tr("Times that each card is used in a game"), cardUses(), 0,
             withHundredths, isPortrait(this) ? 1 : 2);
    cards->addStretch();
}

std::vector<TrialSheet::Row> TrialSheet::cardUses() const {
    const rules::Pack& own = *pack_->rules;
    const rules::Pack& base = *io::basePack()->rules;
    std::vector<Row> rows;
    for (const rules::CardId card : own.cards()) {
        const std::optional<rules::CardId> twin = base.findCard(own[card].id);
        rows.push_back({words::nameOf(*pack_, card), perGame(results_->own.uses[card]),
                        twin ? std::optional{perGame(results_->base.uses[*twin])} : std::nullopt});
    }
    for (const rules::CardId card : base.cards()) {
        if (!own.findCard(base[card].id)) {
            rows.push_back({words::nameOf(*io::basePack(), card), std::nullopt,
                            perGame(results_->base.uses[card])});
        }
    }
    // New cards first, then those whose use has changed most.
    std::ranges::stable_sort(rows, std::greater{}, [](const Row& row) {
        return std::pair{!row.base, std::abs(row.own.value_or(0) - row.base.value_or(0))};
    });
    return rows;
}

void TrialSheet::addChart(QBoxLayout& parent, const QString& title, const std::vector<Row>& rows,
                          double most, QString (*format)(double), int columns) {
    if (!title.isEmpty()) {
        put<Label>(parent, style::heading.in(colour::amber).aligned(toLeft), title);
    }
    for (const Row& row : rows) {
        most = std::max({most, row.own.value_or(0), row.base.value_or(0), 0.01});
    }
    auto* grid = nest<QGridLayout>(parent, 4);
    grid->setHorizontalSpacing(pixels(20));
    const int perColumn = (static_cast<int>(rows.size()) + columns - 1) / columns;
    const auto text = [format](std::optional<double> value) {
        return value ? format(*value) : QString{QChar{0x2013}};
    };
    for (int index = 0; const Row& row : rows) {
        auto* line = new QHBoxLayout;
        grid->addLayout(line, index % perColumn, index / perColumn);
        grid->setColumnStretch(index++ / perColumn, 1);
        put<Label>(*line, style::note.in(colour::cream).aligned(toLeft).orShortened(), row.name)
            ->setFixedWidth(pixels(150));
        line->addWidget(new Drawing{[=](QPainter& painter, const QRectF& box) {
                                        drawBarPair(painter, box, row.own.value_or(0) / most,
                                                    row.base.value_or(0) / most);
                                    },
                                    {0, 29}},
                        1);
        put<Label>(*line, style::label.aligned(toRight),
                   text(row.own) + " (" + text(row.base) + ")")
            ->setFixedWidth(pixels(104 * textGrowth()));
    }
}

} // namespace nevasca::window
