#pragma once

#include "ui/text_view.hpp"

#include <nevasca/rules/setup.hpp>

namespace nevasca::window {

/// The house rules of the table at which the rulebook is read.
struct TableRules {
    rules::HouseRules house{};
    QStringList names{};

    /// What those of these rules that are on do; empty if none is.
    QString changesBy(rules::IdSet<rules::HouseRule> among) const;
};

struct GuideTile {
    QString picture;
    QString title;
    QString text;
    rules::IdSet<rules::HouseRule> changedBy{};
};

std::vector<GuideTile> quickGuide();
void writeRules(ui::TextWriter& writer, const TableRules& table);
void writeHouseRules(ui::TextWriter& writer, const TableRules& table);
void writeRulings(ui::TextWriter& writer);
void writeKeys(ui::TextWriter& writer);
void writeAbout(ui::TextWriter& writer);

} // namespace nevasca::window
