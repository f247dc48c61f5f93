#include "window/setup/company_form.hpp"

#include "ui/inputs.hpp"
#include "ui/picture.hpp"
#include "window/menu/menu_options.hpp"
#include "window/setup/casting.hpp"
#include "window/setup/character_controls.hpp"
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
        if (player.*favour && player.kind == io::PlayerKind::Human) {
            names << words::shortened(player.name);
        }
    }
    return names.empty() ? QString{} : sentence.arg(QLocale{}.createSeparatedList(names));
}

} // namespace

QString CompanyForm::buildForm() {
    return choosing_ ? buildCharacters(*choosing_) : buildQuestions();
}

QString CompanyForm::buildCharacters(rules::Seat seat) {
    std::vector<std::optional<bots::Character>> options{bots::allCharacters.begin(),
                                                        bots::allCharacters.end()};
    options.emplace_back();
    body().addStretch();
    auto* cards = nest<QGridLayout>(body(), 12);
    const int across = isPortrait(this) ? 2 : 4;
    for (int index = 0; const std::optional<bots::Character> option : options) {
        auto* card = new CharacterCard{option};
        card->setChosen(option == company().players[seat].character);
        if (card->isChecked()) {
            chosenCard_ = card;
        }
        card->onClick([=, this] {
            cast(company(), seat, option);
            companyChanged();
            chooseCharacterOf({});
        });
        cards->addWidget(card, index / across, index % across);
        ++index;
    }
    body().addStretch();
    return SetupText::tr("Choose a neighbour");
}

void CompanyForm::chooseCharacterOf(std::optional<rules::Seat> seat) {
    const std::optional<rules::Seat> before = std::exchange(choosing_, seat);
    rebuild();
    (before ? characterButtons_[*before] : chosenCard_)->setFocus();
}

bool CompanyForm::escape() {
    if (!choosing_) {
        return Form::escape();
    }
    chooseCharacterOf({});
    return true;
}

QWidget* CompanyForm::makeNameField(rules::Seat seat) {
    auto* name = new TextField{SetupText::tr("Name of player %1").arg(seat + 1), this};
    name->setParent(this); // or it would be shown as a window
    name->setMaxLength(io::maxNameLength);
    keepUpToDate([=, this] {
        name->setVisible(hasSeat(seat));
        if (!hasSeat(seat)) {
            return;
        }
        const io::Player& player = company().players[seat];
        name->setPlaceholderText(words::defaultName(seat, player));
        if (name->text() != player.name) {
            const QSignalBlocker notTyped{name};
            name->setText(player.name);
            name->setCursorPosition(0);
        }
    });
    connect(name, &QLineEdit::textChanged, this, [this, seat](const QString& text) {
        company().players[seat].name = text;
        companyChanged();
        refresh();
    });
    return name;
}

QWidget* CompanyForm::makeCharacterButton(rules::Seat seat) {
    auto* button = new CharacterButton;
    button->setParent(this); // or it would be shown as a window
    button->onClick([this, seat] { chooseCharacterOf(seat); });
    keepUpToDate([=, this] {
        button->display(hasSeat(seat) ? words::withSettledNames(company()).players[seat]
                                      : io::Player{});
    });
    return characterButtons_[seat] = button;
}

Choice* CompanyForm::makeKindChoice(rules::Seat seat) {
    return makeChoice(
        [this, seat] {
            if (!hasSeat(seat)) {
                return Question{};
            }
            return oneOf(words::shortened(words::withSettledNames(company()).players[seat].name),
                         io::allPlayerKinds, company().players[seat].kind,
                         [](io::PlayerKind kind) { return words::nameOf(kind); });
        },
        [this, seat](int index) {
            handSeatTo(company(), seat, io::allPlayerKinds[index]);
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
            button->setRefusal(player.kind == io::PlayerKind::Human
                                   ? std::nullopt
                                   : std::optional{SetupText::tr("This is only for a person.")});
        });
    };
    // A table-wide setting is first copied to each seat, so that the other seats keep it.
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

void CompanyForm::addSecrecy(QGridLayout& rows) {
    addQuestion(
        rows, {},
        [this] {
            if (company().people().size() < 2) {
                return Question{};
            }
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
}

void CompanyForm::addHints(QGridLayout& rows) {
    addQuestion(
        rows, {},
        [this] {
            Question question = yesOrNo(SetupText::tr("Hints"), company().hints);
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

QString PlayersSheet::buildQuestions() {
    for (rules::Seat seat = 0; seat < std::ssize(company_.players); ++seat) {
        auto* row = nest<QHBoxLayout>(body());
        put<Drawing>(*row, builtInPicture("emblems/" + QString::number(seat)), QSizeF{30, 30}, 0);
        row->addWidget(makeNameField(seat), 1);
        row->addWidget(makeCharacterButton(seat));
        if (isPortrait(this)) {
            row = nest<QHBoxLayout>(body());
        }
        row->addWidget(makeKindChoice(seat));
        row->addWidget(makeFavours(seat));
    }
    QGridLayout& rows = *addRows(body());
    addSecrecy(rows);
    addHints(rows);
    return entryOf(MenuOption::Players).label;
}

} // namespace nevasca::window
