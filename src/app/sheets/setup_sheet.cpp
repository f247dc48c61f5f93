#include "app/sheets/setup_sheet.hpp"

#include "app/look/art.hpp"
#include "app/look/shapes.hpp"
#include "app/widgets/inputs.hpp"
#include "io/tr.hpp"

#include <nevasca/io/explain.hpp>

namespace nevasca::app {

using namespace rules;

namespace {

constexpr QSizeF setupSize{1170, 562};
constexpr double setupHalf = 570;
constexpr double setupTopic = 118;

QStringList numbersIn(Range range) {
    QStringList numbers;
    for (int number = range.lowest; number <= range.highest; ++number) {
        numbers << QString::number(number);
    }
    return numbers;
}

int within(Range range, int value) { return range.contains(value) ? value : range.lowest; }

} // namespace

Setup setupOf(const storage::LastTable& table, std::uint64_t seed) {
    Setup setup;
    setup.players = static_cast<int>(table.company.players.size());
    setup.mode = table.mode;
    setup.rounds = within(roundsAllowed(table.mode), table.rounds);
    setup.target = within(targetsAllowed(table.mode), table.target);
    setup.first = table.first < setup.players ? table.first : std::nullopt;
    setup.seed = seed;
    return setup;
}

SetupSheet::SetupSheet(storage::LastTable& draft, bool keepsUnfinished)
    : Form(Tr::tr("New game"), setupSize), draft_(draft), pack_(storage::openPack(draft.packPath)),
      standingBy_(maxPlayers) {
    setPlayers(std::clamp(players(), minPlayers, maxPlayers));
    addQuestion(
        {0, 0, 380, 44}, setupTopic,
        [this] {
            return Question{Tr::tr("Players"), numbersIn({minPlayers, maxPlayers}),
                            players() - minPlayers};
        },
        [this](int index) { setPlayers(minPlayers + index); });
    const TextStyle note{16, colour::shade, Typeface::Text, toLeft};
    body().add<Label>({400, 0, setupSize.width() - 400, 42},
                      Tr::tr("Seats go clockwise. Easy, Normal and Hard are computer players."),
                      note);
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        addSeat(seat);
    }
    addOptions();
    const QRectF foot{0, setupSize.height() - 58, setupSize.width(), 58};
    if (keepsUnfinished) {
        body().add<Label>(foot.adjusted(0, 0, -340, 0),
                          Tr::tr("Your unfinished game is kept: find it under “Open a game”."),
                          note);
    }
    start_ = addButton(
        foot.adjusted(foot.width() - 320, 0, 0, 0), "start", Tr::tr("Start the game"),
        [this] { emit started(pack_.pack); }, Button::Primary);
    SetupSheet::reword();
}

void SetupSheet::setPlayers(int count) {
    std::ranges::copy(draft_.company.players, standingBy_.begin());
    draft_.company.players.assign(standingBy_.begin(), standingBy_.begin() + count);
}

void SetupSheet::addSeat(Seat seat) {
    const auto row = [&](double top, double height) {
        return column({0, top, setupSize.width(), height}, seat, maxPlayers, 12);
    };
    const Plot& plot = plots_.emplace_back(
        Plot{body().add<Picture>(row(54, 112), QString{}, 14),
             body().add<Seal>({row(120, 0).topLeft() + QPointF{6, 0}, QSizeF{40, 40}}, seat),
             body().add<TextField>(row(172, 42)),
             addButton(row(172, 44), "join", Tr::tr("Add a player"), [this] {
                 setPlayers(players() + 1);
                 reword();
                 plots_[players() - 1].name->setFocus();
             })});
    plot.name->setObjectName("name" + QString::number(seat));
    plot.name->setAccessibleName(Tr::tr("Name of player %1").arg(seat + 1));
    plot.name->setMaxLength(io::maxNameLength);
    plot.name->setText(standingBy_[seat].name);
    plot.name->setCursorPosition(0);
    connect(plot.name, &QLineEdit::textChanged, this, [this, seat](const QString& name) {
        draft_.company.players[seat].name = name;
        reword();
    });
    addQuestion(
        row(220, 44), 0,
        [this, seat] {
            return seat < players() ? controlQuestion(defaultName(seat, io::Control::Human),
                                                      draft_.company.players[seat].control)
                                    : Question{};
        },
        [this, seat](int control) {
            draft_.company.players[seat].control = static_cast<io::Control>(control);
        });
}

void SetupSheet::addOptions() {
    const auto left = [](double top, double height) { return QRectF{0, top, setupHalf, height}; };
    const auto right = [](double top, double height) {
        return QRectF{setupSize.width() - setupHalf, top, setupHalf, height};
    };
    mode_ = body().add<Picture>({0, 286, setupTopic - 14, setupTopic - 14}, QString{}, 14);
    addQuestion(
        left(286, 98).adjusted(setupTopic, 0, 0, 0), 0, [this] { return modeQuestion(); },
        [this](int mode) {
            draft_.mode = static_cast<Mode>(mode);
            draft_.rounds = roundsAllowed(draft_.mode).lowest;
            draft_.target = targetsAllowed(draft_.mode).lowest;
        });
    addQuestion(
        left(392, 44), setupTopic, [this] { return lengthQuestion(); },
        [this](int index) {
            if (draft_.mode == Mode::IceClock) {
                draft_.rounds = roundsAllowed(draft_.mode).lowest + index;
            } else {
                draft_.target = targetsAllowed(draft_.mode).lowest + index;
            }
        });
    addTopic({0, 442, setupTopic - 8, 52})->setLine(Tr::tr("Cards"));
    addButton(left(442, 54).adjusted(setupTopic, 0, 0, 0), "packs", {},
              [this] { emit packsAsked(); })
        ->setLabel(pack_.pack ? nameOf(*pack_.pack) : Tr::tr("A pack that cannot be used"),
                   Tr::tr("Choose another pack"));

    addQuestion(
        right(286, 44), setupTopic, [this] { return firstQuestion(); },
        [this](int index) { draft_.first = index == 0 ? std::nullopt : std::optional{index - 1}; });
    addQuestion(
        right(342, 98), setupTopic, [this] { return secrecyQuestion(draft_.company.secrecy); },
        [this](int secrecy) { draft_.company.secrecy = static_cast<io::Secrecy>(secrecy); });
    addQuestion(
        right(446, 44), setupTopic,
        [this] { return offOrOn(Tr::tr("Hints"), draft_.company.hints); },
        [this](int on) { draft_.company.hints = on == 1; });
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
        const Plot& plot = plots_[seat];
        const bool taken = seat < players();
        plot.home->setFile(taken ? homeOf(seat) : artFile("homes/empty"));
        plot.emblem->setVisible(taken);
        plot.name->setVisible(taken);
        plot.join->setVisible(seat == players());
        if (taken) {
            plot.name->setPlaceholderText(defaultName(seat, draft_.company.players[seat].control));
        }
    }
    mode_->setFile(pictureOf(draft_.mode));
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
