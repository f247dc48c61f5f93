#pragma once

#include "ui/text_view.hpp"

#include <nevasca/io/card_pack.hpp>
#include <nevasca/rules/setup.hpp>

namespace nevasca::window {

/// The game at whose table the rulebook is read.
struct TableRules {
    io::SharedPack pack = io::basePack();
    rules::Setup setup{};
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

std::vector<GuideTile> quickGuide(const TableRules& table);
void writeRules(ui::TextWriter& writer, const TableRules& table);
void writeHouseRules(ui::TextWriter& writer, const TableRules& table);
void writeRulings(ui::TextWriter& writer, const TableRules& table);
void writeKeys(ui::TextWriter& writer);
void writeAbout(ui::TextWriter& writer);

} // namespace nevasca::window
