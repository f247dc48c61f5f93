#pragma once

// How a failure prints the game's values. Cards are named as in the base pack.

#include <nevasca/io/problem.hpp>
#include <nevasca/rules/game.hpp>
#include <nevasca/rules/odds.hpp>

#include <QByteArray>

#include <ostream>

namespace nevasca::test {

/// The result of a check, with what was seen.
struct Verdict {
    bool holds = false;
    std::string seen;

    explicit operator bool() const { return holds; }
};

std::string describe(const QString& text);
std::string describe(const QByteArray& bytes);
std::string describe(rules::CardId card);
std::string describe(const rules::Command& command);
std::string describe(const rules::Event& event);
std::string describe(const rules::Bonus& bonus);
std::string describe(const rules::Odds& odds);
std::string describe(rules::Phase phase);
/// Its seed and its commands.
std::string describe(const rules::Record& record);
std::string describe(rules::Refusal refusal);
std::string describe(const rules::Result& result);
std::string describe(rules::SeatSet seats);
std::string describe(rules::UndoRefusal refusal);
inline std::string describe(const Verdict& verdict) { return verdict.seen; }

} // namespace nevasca::test

namespace nevasca::io {

inline std::ostream& operator<<(std::ostream& out, const Problem& problem) {
    return out << problem.code << ": " << problem.text().toStdString();
}

} // namespace nevasca::io
