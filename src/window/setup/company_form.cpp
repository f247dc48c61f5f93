#include "window/setup/company_form.hpp"

#include "window/menu/actions.hpp"
#include "words/contexts.hpp"
#include "words/names.hpp"
#include "words/wording.hpp"

namespace nevasca::window {

using namespace ui;

Choice* CompanyForm::makeControlChoice(rules::Seat seat) {
    return makeChoice(
        [this, seat] {
            if (seat >= std::ssize(company().players)) {
                return Question{};
            }
            return oneOf(words::shortened(words::withSettledNames(company()).players[seat].name),
                         io::allControls, company().players[seat].control,
                         [](io::Control control) { return words::nameOf(control); });
        },
        [this, seat](int index) {
            company().players[seat].control = io::allControls[index];
            companyChanged();
        });
}

void CompanyForm::addSecrecyAndHints(QGridLayout& rows) {
    addQuestion(
        rows, {},
        [this] {
            //: How the cards in the players' hands are kept secret
            Question question = oneOf(SetupText::tr("Hands"), io::allSecrecies, company().secrecy,
                                      [](io::Secrecy secrecy) { return words::nameOf(secrecy); });
            question.note = words::explanationOf(company().secrecy);
            return question;
        },
        [this](int index) {
            company().secrecy = io::allSecrecies[index];
            companyChanged();
        });
    addQuestion(
        rows, {}, [this] { return yesOrNo(SetupText::tr("Hints"), company().hints); },
        [this](int on) {
            company().hints = on == 1;
            companyChanged();
        });
}

QString PlayersSheet::buildForm() {
    QGridLayout& rows = *addRows(body());
    for (rules::Seat seat = 0; seat < std::ssize(company_.players); ++seat) {
        Choice* choice = makeControlChoice(seat);
        addRow(rows, "emblems/" + QString::number(seat), choice->accessibleName(), choice);
    }
    addSecrecyAndHints(rows);
    return entryOf(Action::Players).label;
}

} // namespace nevasca::window
