#pragma once

// What cards say is written from their effects, so it cannot disagree with the rules.

#include <nevasca/io/card_pack.hpp>
#include <nevasca/rules/setup.hpp>

#include <QStringList>

#include <variant>

namespace nevasca::words {

/// A card of either sort.
using Subject = std::variant<rules::CardId, rules::WeatherId>;

/// An effect for those who cannot read, and for cards too small for words.
struct Symbol {
    QStringList icons; ///< names in assets/art/icons
    QString amount{};
    bool forbidden = false;
    std::optional<rules::RollType> roll{}; ///< what the amount is added to
};

QString nameOf(const io::CardPack& pack);
QString nameOf(const io::CardPack& pack, Subject subject);
QString nameOf(rules::Kind kind);
QString nameOf(rules::Deck deck);
QString nameOf(rules::Mode mode);

/// The pack's own line about the card; may be empty.
QString storyOf(const io::CardPack& pack, Subject subject);

/// Such as "Attack Animal" or "Blizzard card".
QString sortOf(const rules::Pack& pack, Subject subject);
/// A few words that fit on the card.
QString gistOf(const rules::Pack& pack, Subject subject);
/// Whole sentences, for the large view.
QString explanationOf(const rules::Pack& pack, Subject subject);

/// One for each effect.
std::vector<Symbol> symbolsOf(const rules::Pack& pack, Subject subject);
QString iconOf(rules::Kind kind);
QString explanationOf(rules::Mode mode);
/// Such as "110 cards and 8 Blizzard cards".
QString sizeOf(const rules::Pack& pack);
/// With its sign, even for zero.
QString signedNumber(int amount);

} // namespace nevasca::words
