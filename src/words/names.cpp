#include "words/names.hpp"

#include "storage/scoreboard.hpp"
#include "words/contexts.hpp"
#include "words/neighbours.hpp"

#include <QRegularExpression>
#include <QStringList>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <numeric>

namespace nevasca::words {
namespace {

/// On one line, and without bidi controls, which could end our isolate or reorder the sentence.
QString oneLine(QString name) {
    static const QRegularExpression marks{R"([\x{202a}-\x{202e}\x{2066}-\x{2069}])"};
    return name.remove(marks).simplified();
}

QString cutShort(const QString& line) {
    constexpr int mostLetters = 16;
    QTextBoundaryFinder letters{QTextBoundaryFinder::Grapheme, line};
    qsizetype cut = 0;
    for (int letter = 1; letter <= mostLetters + 1; ++letter) {
        if (letters.toNextBoundary() < 0) {
            return line;
        }
        if (letter < mostLetters) {
            cut = letters.position();
        }
    }
    return line.left(cut) + QChar{0x2026};
}

} // namespace

QString isolated(const QString& name) {
    const QString line = oneLine(name);
    const bool runsBackwards = std::ranges::any_of(line.toUcs4(), [](char32_t letter) {
        const QChar::Direction direction = QChar::direction(letter);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
    });
    return runsBackwards ? QChar{0x2068} + line + QChar{0x2069} : line;
}

QString shortened(const QString& name) { return isolated(cutShort(oneLine(name))); }

QString defaultName(rules::Seat seat, const io::Player& player) {
    if (player.character) {
        return nameOf(*player.character);
    }
    const bool isPerson = player.kind == io::PlayerKind::Human;
    //: %1 is the number of the seat
    return (isPerson ? GameText::tr("Player %1") : GameText::tr("Robot %1")).arg(seat + 1);
}

io::Company withSettledNames(io::Company company) {
    const auto lookOf = [](const QString& name) { return storage::comparableName(cutShort(name)); };
    std::vector<rules::Seat> seats(company.players.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_partition(
        seats, [&](rules::Seat seat) { return !company.players[seat].character; });
    QStringList taken;
    for (const rules::Seat seat : seats) {
        io::Player& player = company.players[seat];
        QString wanted = oneLine(player.name);
        if (lookOf(wanted).isEmpty()) {
            wanted = defaultName(seat, player);
        }
        player.name = wanted;
        // Long names are told apart by what is shown of them, so their number goes in front.
        for (int copy = 2; taken.contains(lookOf(player.name)); ++copy) {
            const QString number = QString::number(copy);
            const QString numbered = wanted + u' ' + number;
            player.name = cutShort(numbered) == numbered
                              ? numbered
                              : (number + u' ' + wanted).left(io::maxNameLength);
        }
        taken << lookOf(player.name);
    }
    return company;
}

} // namespace nevasca::words
