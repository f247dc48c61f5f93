#include "app/sheets/setup_sheet.hpp"

#include "app/widgets/inputs.hpp"
#include "io/tr.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::app {

using namespace rules;

namespace {

constexpr double playersWidth = 600;
constexpr double optionsLeft = 630;
constexpr double optionsWidth = 540;

QStringList numbersIn(Range range) {
    QStringList numbers;
    for (int number = range.lowest; number <= range.highest; ++number) {
        numbers << QString::number(number);
    }
    return numbers;
}

int within(Range range, int value) { return range.contains(value) ? value : range.lowest; }

} // namespace

Setup setupOf(const home::LastTable& table, std::uint64_t seed) {
    Setup setup;
    setup.players = static_cast<int>(table.company.players.size());
    setup.mode = table.mode;
    setup.rounds = within(roundsAllowed(table.mode), table.rounds);
    setup.target = within(targetsAllowed(table.mode), table.target);
    setup.first = table.first < setup.players ? table.first : std::nullopt;
    setup.seed = seed;
    return setup;
}

SetupSheet::SetupSheet(home::LastTable& draft, bool keepsUnfinished)
    : Form(Tr::tr("New game"), {optionsLeft + optionsWidth, 490}), draft_(draft),
      pack_(home::openPack(draft.packPath)), standingBy_(maxPlayers) {
    seat(std::clamp(players(), minPlayers, maxPlayers));
    addPlayers();
    addOptions();
    if (keepsUnfinished) {
        body().add<Label>({0, 430, 800, 58},
                          Tr::tr("Your unfinished game is kept: find it under “Open a game”."),
                          TextStyle{16, colour::shade, Typeface::Text, toLeft});
    }
    start_ = addButton(
        {optionsLeft + optionsWidth - 320, 430, 320, 58}, "start", Tr::tr("Start the game"),
        [this] { emit started(pack_.pack); }, Button::Primary);
    SetupSheet::reword();
}

void SetupSheet::seat(int count) {
    std::ranges::copy(draft_.company.players, standingBy_.begin());
    draft_.company.players.assign(standingBy_.begin(), standingBy_.begin() + count);
}

void SetupSheet::addPlayers() {
    addQuestion(
        {0, 0, playersWidth, 44}, 260,
        [this] {
            return Question{Tr::tr("Players"), numbersIn({minPlayers, maxPlayers}),
                            players() - minPlayers};
        },
        [this](int index) { seat(minPlayers + index); });
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const double top = 60 + seat * 54.0;
        emblems_.push_back(body().add<Seal>({0, top + 1, 40, 40}, seat));
        TextField* field = names_.emplace_back(body().add<TextField>({46, top, 206, 42}));
        field->setObjectName("name" + QString::number(seat));
        field->setAccessibleName(Tr::tr("Name of player %1").arg(seat + 1));
        field->setMaxLength(io::maxNameLength);
        field->setText(standingBy_[seat].name);
        field->setCursorPosition(0);
        connect(field, &QLineEdit::textChanged, this, [this, seat](const QString& name) {
            draft_.company.players[seat].name = name;
            reword();
        });
        addQuestion(
            {260, top, playersWidth - 260, 44}, 0,
            [this, seat] {
                return seat < players() ? controlQuestion(defaultName(seat, io::Control::Human),
                                                          draft_.company.players[seat].control)
                                        : Question{};
            },
            [this, seat](int control) {
                draft_.company.players[seat].control = static_cast<io::Control>(control);
            });
    }
    body().add<Label>({0, 274, playersWidth, 42},
                      Tr::tr("Seats go clockwise. Easy, Normal and Hard are computer players."),
                      TextStyle{15, colour::shade, Typeface::Text, toTopLeft});
    addTopic({0, 320, playersWidth, 30})->setLine(firstQuestion().topic);
    addQuestion(
        {0, 354, playersWidth, 44}, 0, [this] { return firstQuestion(); },
        [this](int index) { draft_.first = index == 0 ? std::nullopt : std::optional{index - 1}; });
}

void SetupSheet::addOptions() {
    constexpr double topic = 104;
    const auto row = [](double top, double height) {
        return QRectF{optionsLeft, top, optionsWidth, height};
    };
    addQuestion(
        row(0, 90), topic, [this] { return modeQuestion(); },
        [this](int mode) {
            draft_.mode = static_cast<Mode>(mode);
            draft_.rounds = roundsAllowed(draft_.mode).lowest;
            draft_.target = targetsAllowed(draft_.mode).lowest;
        });
    addQuestion(
        row(94, 44), topic, [this] { return lengthQuestion(); },
        [this](int index) {
            if (draft_.mode == Mode::IceClock) {
                draft_.rounds = roundsAllowed(draft_.mode).lowest + index;
            } else {
                draft_.target = targetsAllowed(draft_.mode).lowest + index;
            }
        });
    addQuestion(
        row(168, 94), topic, [this] { return secrecyQuestion(draft_.company.secrecy); },
        [this](int secrecy) { draft_.company.secrecy = static_cast<io::Secrecy>(secrecy); });
    addQuestion(
        row(276, 44), topic, [this] { return offOrOn(Tr::tr("Hints"), draft_.company.hints); },
        [this](int on) { draft_.company.hints = on == 1; });

    addTopic({optionsLeft, 348, topic - 8, 52})->setLine(Tr::tr("Cards"));
    addButton(row(346, 54).adjusted(topic, 0, 0, 0), "packs", {}, [this] { emit packsAsked(); })
        ->setLabel(pack_.pack ? nameOf(*pack_.pack) : Tr::tr("A pack that cannot be used"),
                   Tr::tr("Choose another pack"));
}

Form::Question SetupSheet::firstQuestion() const {
    QStringList options{Tr::tr("The dice")};
    for (const io::Player& player : withSettledNames(draft_.company).players) {
        options << shortened(player.name);
    }
    return {Tr::tr("Who starts?"), options, setupOf(draft_, 0).first.value_or(-1) + 1};
}

Form::Question SetupSheet::modeQuestion() const {
    const std::array notes{
        Tr::tr("Six Food wins at once. Otherwise, the most Food after eight rounds."),
        Tr::tr("A shorter blizzard. The most Food at the end wins, and nobody wins early."),
        Tr::tr("For big appetites: it takes more Food to win at once.")};
    return {Tr::tr("Mode"), namesOf(allModes), static_cast<int>(draft_.mode),
            notes[static_cast<std::size_t>(draft_.mode)]};
}

Form::Question SetupSheet::lengthQuestion() const {
    const Setup setup = setupOf(draft_, 0);
    if (draft_.mode == Mode::IceClock) {
        const Range range = roundsAllowed(draft_.mode);
        return {Tr::tr("Rounds"), numbersIn(range), setup.roundsToPlay() - range.lowest};
    }
    const Range range = targetsAllowed(draft_.mode);
    return draft_.mode == Mode::Greedy
               ? Question{Tr::tr("Food"), numbersIn(range), setup.foodToWin() - range.lowest}
               : Question{};
}

void SetupSheet::reword() {
    Form::reword();
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        emblems_[seat]->setVisible(seat < players());
        names_[seat]->setVisible(seat < players());
        if (seat < players()) {
            names_[seat]->setPlaceholderText(
                defaultName(seat, draft_.company.players[seat].control));
        }
    }
    const Setup setup = setupOf(draft_, 0);
    if (!pack_.pack) {
        start_->setRefusal(Tr::tr("Choose a pack that can be used."));
    } else if (const auto fault = findFault(*pack_.pack->rules, setup)) {
        start_->setRefusal(io::explain(*fault, *pack_.pack->rules, setup).cause);
    } else {
        start_->setRefusal({});
    }
}

} // namespace nevasca::app
