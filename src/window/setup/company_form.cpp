#include "window/setup/company_form.hpp"

#include "ui/inputs.hpp"
#include "ui/picture.hpp"
#include "window/menu/actions.hpp"
#include "words/contexts.hpp"
#include "words/names.hpp"
#include "words/wording.hpp"

#include <QLocale>

namespace nevasca::window {

using namespace ui;

namespace {

/// `sentence` with the names of those who have the favour; empty if nobody has.
QString favoured(const io::Company& company, bool io::Player::* favour, const QString& sentence) {
    QStringList names;
    for (const io::Player& player : words::withSettledNames(company).players) {
        if (player.*favour && player.control == io::Control::Human) {
            names << words::shortened(player.name);
        }
    }
    return names.empty() ? QString{} : sentence.arg(QLocale{}.createSeparatedList(names));
}

} // namespace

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

QWidget* CompanyForm::makeFavours(rules::Seat seat) {
    auto* favours = new QWidget;
    auto* row = new QHBoxLayout{favours};
    row->setContentsMargins(pixels(10), 0, 0, 0);
    row->setSpacing(pixels(4));
    const auto addSwitch = [&](const QString& label, auto isOn, auto toggle) {
        auto* button = put<Button>(*row, label, [=, this] {
            toggle(company());
            companyChanged();
            refresh();
        });
        keepUpToDate([=, this] {
            const io::Player player = words::withSettledNames(company()).players[seat];
            button->setAccessibleName(words::shortened(player.name) + ": " + label);
            button->setChosen(isOn(company()));
            button->setRefusal(player.control == io::Control::Human
                                   ? std::nullopt
                                   : std::optional{SetupText::tr("This is only for a person.")});
        });
    };
    // What the whole table had stays with the other seats.
    addSwitch(
        SetupText::tr("Hints"), [seat](const io::Company& all) { return all.hintsFor(seat); },
        [seat](io::Company& all) {
            for (io::Player& player : all.players) {
                player.hints = player.hints || all.hints;
            }
            all.hints = false;
            all.players[seat].hints = !all.players[seat].hints;
        });
    //: One player's cards are always face up
    addSwitch(
        SetupText::tr("Open hand"),
        [seat](const io::Company& all) { return all.secrecyOf(seat) == io::Secrecy::Open; },
        [seat](io::Company& all) {
            if (all.secrecy == io::Secrecy::Open) {
                all.secrecy = io::Secrecy::HandOver;
                for (io::Player& player : all.players) {
                    player.openHand = true;
                }
            }
            all.players[seat].openHand = !all.players[seat].openHand;
        });
    return favours;
}

void CompanyForm::addSecrecyAndHints(QGridLayout& rows) {
    addQuestion(
        rows, {},
        [this] {
            //: How the cards in the players' hands are kept secret
            Question question = oneOf(SetupText::tr("Hands"), io::allSecrecies, company().secrecy,
                                      [](io::Secrecy secrecy) { return words::nameOf(secrecy); });
            question.note = words::explanationOf(company().secrecy);
            if (company().secrecy != io::Secrecy::Open) {
                question.note +=
                    u' ' + favoured(company(), &io::Player::openHand,
                                    //: %1 is a list of players whose cards are always face up
                                    SetupText::tr("Always open: %1."));
            }
            return question;
        },
        [this](int index) {
            company().secrecy = io::allSecrecies[index];
            companyChanged();
        });
    addQuestion(
        rows, {},
        [this] {
            Question question = yesOrNo(SetupText::tr("Hints"), company().hints);
            //: %1 is a list of players
            //: %1 is a list of players
            const QString pattern = SetupText::tr("Hints only for: %1.");
            question.note =
                company().hints ? QString{} : favoured(company(), &io::Player::hints, pattern);
            return question;
        },
        [this](int on) {
            company().hints = on == 1;
            for (io::Player& player : company().players) {
                player.hints = false;
            }
            companyChanged();
        });
}

QString PlayersSheet::buildForm() {
    for (rules::Seat seat = 0; seat < std::ssize(company_.players); ++seat) {
        auto* row = nest<QHBoxLayout>(body());
        put<Drawing>(*row, builtInPicture("emblems/" + QString::number(seat)), QSizeF{30, 30}, 0);
        auto* name = new TextField{SetupText::tr("Name of player %1").arg(seat + 1), this};
        row->addWidget(name, 1);
        name->setMaxLength(io::maxNameLength);
        name->setText(company_.players[seat].name);
        name->setCursorPosition(0);
        connect(name, &QLineEdit::textChanged, this, [this, seat](const QString& text) {
            company_.players[seat].name = text;
            companyChanged();
            refresh();
        });
        row = isPortrait(this) ? nest<QHBoxLayout>(body()) : row;
        row->addWidget(makeControlChoice(seat));
        row->addWidget(makeFavours(seat));
    }
    addSecrecyAndHints(*addRows(body()));
    return entryOf(Action::Players).label;
}

} // namespace nevasca::window
