#include "window/scoreboard/scoreboard_sheet.hpp"

#include "ui/inputs.hpp"
#include "ui/picture.hpp"
#include "words/contexts.hpp"
#include "words/names.hpp"
#include "words/neighbours.hpp"
#include "words/wording.hpp"

#include <QLocale>

namespace nevasca::window {

using namespace ui;
using storage::Standing;

namespace {

QString tallyOf(int all, int hinted) {
    //: %1 is a number of games or wins, and %2 how many of them had hints
    return hinted > 0 ? ResultsText::tr("%1 (%2 with hints)").arg(all).arg(hinted)
                      : QString::number(all);
}

/// Such as "Easy: Tito and Kika", for each level at which a character is beaten.
QStringList linesOf(const std::vector<storage::Challenger>& beaten) {
    QStringList lines;
    for (const io::PlayerKind level : io::allPlayerKinds) {
        QStringList names;
        for (const storage::Challenger& challenger : beaten) {
            if (challenger.level == level) {
                names << words::nameOf(challenger.character);
            }
        }
        if (!names.empty()) {
            lines << words::nameOf(level) + ": " + QLocale{}.createSeparatedList(names);
        }
    }
    return lines;
}

} // namespace

QString ScoreboardSheet::build() {
    if (edited_) {
        buildEditor();
        return ResultsText::tr("Scoreboard");
    }
    io::Problems problems;
    std::vector<Standing> standings = storage::readScoreboard(folders_, &problems);
    const auto computers = std::ranges::stable_partition(
        standings, [](const Standing& each) { return each.kind == io::PlayerKind::Human; });
    auto* row = nest<QHBoxLayout>(body(), 20);
    if (!isPortrait(this)) {
        row->addWidget(new Drawing{builtInPicture("scenes/trophy"), {200, 260}, 18}, 0,
                       Qt::AlignTop);
    }
    auto* list = nest<QVBoxLayout>(*row, 8, 1);
    for (const io::Problem& problem : problems) {
        put<Label>(*list, style::body.in(colour::bad).aligned(toLeft), problem.text());
    }
    if (standings.empty()) {
        put<Label>(*list, style::body,
                   ResultsText::tr("Finish a game, and its players will appear here."));
    }
    auto* grid = nest<QGridLayout>(*list, 8);
    grid->setColumnStretch(0, 1);
    addStandings(*grid, ResultsText::tr("People"), {standings.begin(), computers.begin()});
    addStandings(*grid, ResultsText::tr("Computers"), computers);
    if (const QStringList beaten = linesOf(storage::readBeatenChallengers(folders_));
        !beaten.empty()) {
        put<Label>(*list, style::strong.in(colour::amber).aligned(toLeft),
                   ResultsText::tr("Beaten alone, with no hints"));
        put<Label>(*list, style::body.aligned(toLeft), beaten.join(u'\n'));
    }
    list->addStretch();
    if (!removed_.empty()) {
        addUndo();
    }
    if (std::max(computers.size(), standings.size() - computers.size()) > shown_) {
        put<Button>(footer(), ResultsText::tr("Show more"), [this] {
            shown_ *= 3;
            rebuild();
        });
    }
    return ResultsText::tr("Scoreboard");
}

void ScoreboardSheet::addStandings(QGridLayout& grid, const QString& heading,
                                   std::span<const Standing> standings) {
    const auto addLine = [&](const QStringList& cells, TextStyle style) {
        const int row = grid.rowCount();
        for (int column = 0; column < cells.size(); ++column) {
            style.align = column == 0 ? toLeft : Qt::AlignCenter;
            grid.addWidget(new Label{style, cells[column]}, row, column);
        }
        return row;
    };
    if (!standings.empty()) {
        addLine({heading, ResultsText::tr("Games"), ResultsText::tr("Wins"),
                 //: Wins in a row
                 ResultsText::tr("Streak"), ResultsText::tr("Best streak")},
                style::strong.in(colour::amber).orShortened());
    }
    for (const Standing& each : standings.first(std::min(shown_, standings.size()))) {
        const QString name =
            words::shortened(each.name) +
            (each.kind == io::PlayerKind::Human ? "" : " · " + words::nameOf(each.kind));
        const int row = addLine({name, tallyOf(each.games, each.hintedGames),
                                 tallyOf(each.wins, each.hintedWins), QString::number(each.streak),
                                 QString::number(each.bestStreak)},
                                {.size = 19, .mayShorten = true});
        auto* change = new Button{ResultsText::tr("Change…"), [this, each] { edit(each); }};
        change->setAccessibleName(ResultsText::tr("Rename or remove %1").arg(name));
        grid.addWidget(change, row, 5);
    }
}

void ScoreboardSheet::addUndo() {
    //: %1 is a player who has just been removed from the scoreboard
    const QString label = ResultsText::tr("Undo: bring %1 back");
    put<Button>(footer(), label.arg(words::shortened(removed_.back().name)), [this] {
        attempt([this] {
            storage::restoreStanding(folders_, removed_.back());
            removed_.pop_back();
        });
    });
}

void ScoreboardSheet::buildEditor() {
    const Standing standing = *edited_;
    put<Label>(body(), style::lead.aligned(toLeft),
               ResultsText::tr("Rename or remove %1").arg(words::shortened(standing.name)));
    auto* name = put<TextField>(body(), ResultsText::tr("Name"), this);
    name->setText(standing.name);
    const auto rename = [=, this] {
        attempt([&] { storage::renameStanding(folders_, standing, name->text()); });
    };
    connect(name, &QLineEdit::returnPressed, this, rename);
    put<Button>(footer(), ResultsText::tr("Rename"), rename, Button::Primary);
    put<Button>(footer(), ResultsText::tr("Remove"), [=, this] {
        attempt([&] {
            storage::removeStanding(folders_, standing);
            removed_.push_back(standing);
        });
    });
    put<Button>(footer(), ResultsText::tr("Cancel"), [this] { edit({}); });
    body().addStretch();
}

void ScoreboardSheet::attempt(const std::function<void()>& change) {
    try {
        change();
        edit({});
    } catch (const io::Error& error) {
        host().notify(error.text(), true);
    }
}

void ScoreboardSheet::edit(std::optional<Standing> standing) {
    edited_ = std::move(standing);
    rebuild();
    firstFocus()->setFocus();
}

bool ScoreboardSheet::escape() {
    if (!edited_) {
        return Sheet::escape();
    }
    edit({});
    return true;
}

} // namespace nevasca::window
