#pragma once

#include "storage/presets.hpp"

#include <nevasca/rules/setup.hpp>

#include <QStringList>

namespace nevasca::words {

QString nameOf(storage::Preset preset);
/// As a set-up screen lists it.
QString nameOf(rules::HouseRule rule);
QString explanationOf(rules::HouseRule rule);
/// What the printed rules do in place of a rule that is only on or off.
QString explanationWithout(rules::HouseRule rule);
/// A name in assets/art/icons.
QString iconOf(rules::HouseRule rule);

/// What a rule that is on does at this table, in a sentence. `names` has one for each seat.
QString sentenceFor(rules::HouseRule rule, const rules::HouseRules& house,
                    const QStringList& names);

/// That sentence for each rule that is on.
QStringList sentencesFor(const rules::HouseRules& house, const QStringList& names);

} // namespace nevasca::words
