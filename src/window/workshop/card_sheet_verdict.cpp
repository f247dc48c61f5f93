// The verdict on the card of a CardSheet, which is worked out in the background.
#include "window/workshop/card_sheet.hpp"
#include "window/workshop/gauge.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

bots::Effort effortFor(const background::Task& task) {
    return {.threads = background::threadsToUse(), .cancel = task.cancel};
}

} // namespace

void CardSheet::judge() {
    std::vector<DraftEntry::Rules> rules;
    for (const DraftEntry& each : editor().draft().entries) {
        rules.push_back(each.rules);
    }
    if (rules == judged_) { // a name or a picture changes no verdict
        return;
    }
    judged_ = std::move(rules);
    balance_.reset();
    fairCard_.reset();
    judging_.start(
        [this, pack = editor().pack()->rules](const background::Task& task) {
            return workshop().referee().judge(*pack, cardId(), effortFor(task));
        },
        [this](const std::optional<bots::Balance>& balance) {
            balance_ = balance;
            if (balance->verdict() != bots::Verdict::Fair) {
                seekFairCard();
            }
            refresh();
            host().announce(verdictOn(words::nameOf(*editor().pack(), cardId()), *balance));
        });
}

void CardSheet::seekFairCard() {
    judging_.start(
        [this, pack = editor().pack()->rules,
         verdict = balance_->verdict()](const background::Task& task) {
            return workshop().referee().nearestFair(*pack, cardId(), verdict, effortFor(task));
        },
        [this](const std::optional<rules::Card>& card) {
            fairCard_ = card;
            refresh();
        });
}

void CardSheet::addVerdict() {
    auto* row = nest<QHBoxLayout>(top(), 14);
    auto* gauge = put<Drawing>(
        *row, [this](QPainter& painter, const QRectF& box) { drawGauge(painter, box, balance_); },
        gaugeSize);
    auto* sentence = new Label{style::strong.aligned(toLeft)};
    row->addWidget(sentence, 1);
    if (isPortrait(this)) {
        row = nest<QHBoxLayout>(top(), 14);
    }
    //: Change a card's amounts, so that it is neither too strong nor too weak
    auto* mend = put<Button>(*row, WorkshopText::tr("Make it fair"), [this] {
        change(Part::Effects, [fair = *fairCard_](DraftEntry& edited) { edited.rules = fair; });
        rebuild();
    });
    //: Play a game against a computer, with this card in hand
    auto* tryCard = put<Button>(*row, WorkshopText::tr("Try this card"),
                                [this] { workshop().tryCard(cardId()); });

    keepUpToDate([=, this] {
        judge();
        gauge->refresh();
        sentence->setWords(balance_
                               ? verdictOn(words::nameOf(*editor().pack(), cardId()), *balance_)
                               : WorkshopText::tr("The computers are trying it…"));
        mend->setVisible(fairCard_.has_value());
        if (fairCard_) {
            mend->setAccessibleDescription(words::gistOf({{*fairCard_}, {}}, rules::CardId{}));
        }
        tryCard->setRefusal(entry().card()->copies > 0
                                ? refusalWhileReading()
                                : WorkshopText::tr("It has no copies, so it is in no game."));
    });
}

} // namespace nevasca::window
