#include "window/setup/house_sheets.hpp"

#include "words/card_text.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"
#include "words/names.hpp"

namespace nevasca::window {

using namespace ui;
using rules::HouseRule;
using rules::HouseRuleDescriptor;

namespace {

/// The value that stands for the rule being off: the printed one, or else one past its highest.
int offValueOf(const HouseRuleDescriptor& rule) {
    return rule.printed.value_or(rule.values.highest + 1);
}

std::vector<int> valuesOf(const HouseRuleDescriptor& rule) {
    std::vector<int> values;
    for (int value = rule.values.lowest; value <= std::max(rule.values.highest, offValueOf(rule));
         ++value) {
        values.push_back(value);
    }
    return values;
}

QString nameOfValue(const HouseRuleDescriptor& rule, int value) {
    if (value != offValueOf(rule)) {
        return QString::number(value);
    }
    const auto* number = std::get_if<HouseRuleDescriptor::Number>(&rule.member);
    const bool isFood = *number == &rules::HouseRules::foodToWin;
    const std::optional<int> printed = isFood ? rules::Setup{}.foodToWin() : rule.printed;
    //: %1 is the number that the printed rules have. The button is narrow
    return printed ? HouseText::tr("%1 (usual)").arg(*printed)
                   //: Any number is allowed. The button is narrow
                   : HouseText::tr("No limit");
}

void addDoneButton(Sheet& sheet) {
    sheet.footer().addStretch(3);
    sheet.footer().addWidget(
        new Button{SetupText::tr("Done"), [&sheet] { sheet.escape(); }, Button::Primary}, 1);
}

} // namespace

QString OwnRulesSheet::buildForm() {
    QGridLayout& rows = *addRows(body());
    rows.setVerticalSpacing(pixels(2));
    for (const HouseRule rule : rules::allHouseRules) {
        if (!describe(rule).notIn.contains(draft_.mode)) {
            addRule(rows, rule);
        }
    }
    addDoneButton(*this);
    return HouseText::tr("House rules");
}

void OwnRulesSheet::addRule(QGridLayout& rows, HouseRule rule) {
    const HouseRuleDescriptor about = describe(rule);
    rules::HouseRules& house = draft_.ownRules;
    const auto add = [&](const auto& ask, const auto& answer) {
        const auto explained = [=] {
            Question question = ask();
            const bool isSwitchedOff =
                std::holds_alternative<HouseRuleDescriptor::Switch>(about.member) &&
                question.chosen == 0;
            question.note =
                isSwitchedOff ? words::explanationWithout(rule) : words::explanationOf(rule);
            return question;
        };
        addQuestion(rows, "icons/" + words::iconOf(rule), explained, answer);
    };
    const auto addNumber = [&](HouseRuleDescriptor::Number number) {
        add(
            [=, &house] {
                return oneOf(words::nameOf(rule), valuesOf(about),
                             (house.*number).value_or(offValueOf(about)),
                             [&](int value) { return nameOfValue(about, value); });
            },
            [=, &house](int index) {
                house.*number = valuesOf(about)[index];
                if (house.*number == offValueOf(about)) {
                    (house.*number).reset();
                }
            });
    };
    const auto addSwitch = [&](HouseRuleDescriptor::Switch on) {
        add([=, &house] { return yesOrNo(words::nameOf(rule), house.*on); },
            [=, &house](int index) { house.*on = index == 1; });
    };
    std::visit(rules::Overloaded{addNumber, addSwitch,
                                 [](HouseRuleDescriptor::NumberPerSeat /*inHelpSheet*/) {}},
               about.member);
}

void treatAsChild(storage::LastTable& draft, rules::Seat seat, bool isChild) {
    draft.company.players[seat].openHand = isChild;
    if (isChild) {
        draft.first = seat;
    } else if (draft.first == seat) {
        draft.first.reset();
    }
}

QString HelpSheet::buildQuestions() {
    put<Label>(
        body(), style::body.aligned(toLeft),
        HouseText::tr("The number is added to that player's tests and defence, in any Blizzard. "
                      "Start with +1 for a small child. An open hand is always face up, so that "
                      "others can advise."));
    QGridLayout& rows = *addRows(body());
    const io::Company named = words::withSettledNames(draft_.company);
    for (rules::Seat seat = 0; seat < std::ssize(named.players); ++seat) {
        const QString name = words::shortened(named.players[seat].name);
        const auto ask = [=, this] {
            //: An answer: this player gets no help
            Question question{name, {HouseText::tr("No help")}, draft_.ownRules.help[seat]};
            for (int help = 1; help <= describe(HouseRule::Help).values.highest; ++help) {
                question.options << words::signedNumber(help);
            }
            return question;
        };
        const auto answer = [=, this](int help) {
            const int before = std::exchange(draft_.ownRules.help[seat], help);
            if (draft_.preset == storage::Preset::SmallChildren && (before > 0) != (help > 0)) {
                treatAsChild(draft_, seat, help > 0);
            }
        };
        addRow(rows, "emblems/" + QString::number(seat), name, makeChoice(ask, answer));
        rows.addWidget(makeFavours(seat), rows.rowCount() - 1, 3);
    }
    addDoneButton(*this);
    return HouseText::tr("Who gets a bonus?");
}

} // namespace nevasca::window
