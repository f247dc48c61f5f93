#pragma once

#include "io/json/format.hpp"

#include <nevasca/rules/event.hpp>
#include <nevasca/rules/record.hpp>

namespace nevasca::io {

/// The engine's values to and from JSON, with cards named by their ids in one pack. The readers
/// throw an Error; they check form and names, and leave the rules to the engine.
class Codec {
public:
    /// `pack` must outlive the Codec.
    explicit Codec(const rules::Pack& pack);

    const rules::Pack& pack() const { return pack_; }
    const std::string& id(rules::CardId card) const { return pack_[card].id; }
    const std::string& id(rules::WeatherId weather) const { return pack_[weather].id; }
    rules::CardId readCard(const Field& field) const;
    rules::WeatherId readWeather(const Field& field) const;

    /// A list of ids, one for each copy.
    Json list(const rules::Pile& pile, rules::CardSet cards) const;
    Json list(const rules::Pile& pile) const;
    /// An object of counts by id.
    Json counts(const rules::Pile& pile) const;
    rules::Pile readCounts(const Field& field) const;

    Json write(const rules::Command& command) const;
    rules::Command readCommand(const Field& field) const;

    Json write(const rules::Stack& stack) const;
    rules::Stack readStack(const Field& field) const;

    Json write(const rules::Setup& setup) const;
    /// Reads the set-up's keys, apart from the seed, and ignores others.
    rules::Setup readSetup(const Field& field, std::uint64_t seed) const;

private:
    const rules::Pack& pack_;
    std::vector<std::string_view> cardIds_;
    std::vector<std::string_view> weatherIds_;
};

Json toJson(rules::SeatSet seats);
std::uint64_t readSeed(const Field& field);

} // namespace nevasca::io
