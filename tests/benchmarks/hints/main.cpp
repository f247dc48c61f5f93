// Checks hints from varied positions for false claims. docs/coach.md holds the current figures.

#include "bots/claims.hpp"
#include "support/random_play.hpp"
#include "words/hint_text.hpp"
#include "words/languages.hpp"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <set>

namespace {

using namespace nevasca;
using namespace nevasca::rules;

/// Two to four players, every mode and level, and every house rule in one game of five.
io::Match playedMatch(const io::SharedPack& pack, Random& random) {
    Setup setup = test::seeded(minPlayers + random.below(3), random.next() % io::seedLimit);
    setup.mode = random.below(2) == 0 ? Mode::Classic : allModes[random.below(allModes.size())];
    if (random.below(5) == 0) {
        setup.house = fittedTo(setup.mode, setup.players, test::everyHouseRule);
    }
    io::Match match = test::matchOf(setup, pack);
    const auto level = static_cast<bots::Level>(random.below(3));
    for (Game& game = match.game; !test::isOver(game);) {
        game.apply(choose(game.pack(), game.view(game.table().toAct()), level, {random.next()}));
    }
    return match;
}

/// A moment in that phase, or failing that in any. One with no choice is seldom taken.
const State& pickMoment(const Game& game, Phase phase, Random& random) {
    std::vector<Command> legal;
    for (int tries = 0;; ++tries) {
        const State& state =
            game.history()[random.below(static_cast<int>(game.history().size()) - 1)].state;
        listLegal(game.pack(), state.table, state.hands[state.table.toAct()], legal);
        if ((state.table.phase == phase && (legal.size() > 1 || random.below(10) == 0)) ||
            tries == 1000) {
            return state;
        }
    }
}

void checkFigures(const QString& hint, test::Audit& audit) {
    static const QRegularExpression figure{R"(\d+%)"};
    for (const QRegularExpressionMatch& found : figure.globalMatch(hint)) {
        ++audit.claims;
        // A chance on the half may be rounded either way.
        if (std::ranges::none_of(audit.chances, [&](double chance) {
                return words::percent(chance) == found.captured() ||
                       std::abs(100 * chance - found.captured().chopped(1).toInt()) < 0.501;
            })) {
            audit.falsehoods.push_back("nothing was counted at " + found.captured().toStdString());
        }
    }
}

QString describe(const State& state, const words::Wording& words) {
    const Table& table = state.table;
    const auto namesIn = [&](const Pile& pile) {
        QStringList names;
        for (const CardId card : pile.types()) {
            names << QString{"%1 %2"}.arg(pile.count(card)).arg(words.name(card));
        }
        return names.join(", ");
    };
    QStringList food;
    for (const Seat seat : table.seats()) {
        food << QString::number(table.cabins[seat].food());
    }
    QString text = QString{"%1, %2, %3, Food %4 to %5, draws %6, actions %7"}.arg(
        words.name(table.toAct()), words::roundOf(table), words.name(table.weather()),
        food.join(u'-'), QString::number(table.target), QString::number(table.drawsLeft),
        QString::number(table.actionsLeft));
    if (table.phase == Phase::Test) {
        text += QString{", rolled %1+%2 for %3"}
                    .arg(table.test.dice[0])
                    .arg(table.test.dice[1])
                    .arg(words.name(table.test.card));
    }
    return text + "\n  hand: " + namesIn(state.hands[table.toAct()]) +
           "\n  cabin: " + namesIn(table.cabins[table.toAct()].cards());
}

int runBenchmark(int argc, char** argv) {
    int hints = 0;
    int shown = 0;
    std::uint64_t seed = 1;
    std::string packFile;
    CLI::App program{"Checks hints for claims that are false.", "benchmark_hints"};
    program.add_option("HINTS", hints)->required()->check(CLI::PositiveNumber);
    program.add_option("--show", shown, "Prints this many of them, with their positions");
    program.add_option("--seed", seed);
    program.add_option("--pack", packFile);
    CLI11_PARSE(program, argc, argv);

    const QCoreApplication application{argc, argv};
    words::useLanguage("en");
    const io::SharedPack pack =
        packFile.empty() ? io::basePack() : io::loadPack(QString::fromStdString(packFile));
    using enum Phase;
    constexpr std::array phases{Draw, Act, Test, Act, Attack, Draw, Act, Test, Act, Defend};
    Random random{seed};
    int claims = 0;
    int falsehoods = 0;
    int contrasts = 0;
    int estimates = 0;
    int ties = 0;
    std::set<std::size_t> purposes;
    std::set<std::size_t> drawbacks;
    std::clock_t thinking = 0;
    for (int index = 0; index < hints; ++index) {
        const io::Match match = playedMatch(pack, random);
        const State& state = pickMoment(match.game, phases[index % phases.size()], random);
        thinking -= std::clock();
        const bots::Coaching coaching =
            bots::coach(*pack->rules, state.view(state.table.toAct()), {});
        thinking += std::clock();

        const words::Wording words{match};
        const QString hint = words::hintFor(coaching, words, state.table);
        test::Audit audit = test::audit(*pack->rules, state, coaching);
        checkFigures(hint, audit);
        claims += audit.claims;
        falsehoods += static_cast<int>(audit.falsehoods.size());
        ties += coaching.asGood ? 1 : 0;
        purposes.insert(coaching.reason.purpose.index());
        if (const auto& contrast = coaching.reason.contrast) {
            ++contrasts;
            estimates +=
                std::holds_alternative<bots::drawback::Estimated>(contrast->drawback) ? 1 : 0;
            drawbacks.insert(contrast->drawback.index());
        }
        if (index < shown || !audit.falsehoods.empty()) {
            std::printf("%d. %s\n  > %s: %s\n", index + 1, qUtf8Printable(describe(state, words)),
                        qUtf8Printable(words.command(coaching.reason.move)), qUtf8Printable(hint));
        }
        for (const std::string& falsehood : audit.falsehoods) {
            std::printf("  FALSE: %s\n", falsehood.c_str());
        }
    }
    std::printf("%d hints, %d claims, %d false; %.0f CPU ms a hint\n", hints, claims, falsehoods,
                1000.0 * static_cast<double>(thinking) / CLOCKS_PER_SEC / hints);
    std::printf(
        "%d say why another move is worse, %d of them by estimate alone; %d name one as good\n",
        contrasts, estimates, ties);
    std::printf("%zu of %zu purposes, %zu of %zu drawbacks\n", purposes.size(),
                std::variant_size_v<bots::Purpose>, drawbacks.size(),
                std::variant_size_v<bots::Drawback>);
    return falsehoods == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runBenchmark(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "benchmark_hints: %s\n", error.what());
        return EXIT_FAILURE;
    }
}
