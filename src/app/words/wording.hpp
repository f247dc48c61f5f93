#pragma once

#include "app/words/card_text.hpp"
#include "app/words/line.hpp"

#include <nevasca/io/match.hpp>
#include <nevasca/rules/odds.hpp>

namespace nevasca::app {

/// On one line, and cut to a length that sentences can hold.
QString shortened(const QString& name);
QString nameOf(io::Control control);
QString nameOf(io::Secrecy secrecy);
QString explanationOf(io::Secrecy secrecy);

/// Who is playing, and how far they are.
QString summaryOf(const io::Match& match);

/// Trims the names, fills in empty ones and numbers repeated ones.
io::Company withSettledNames(io::Company company);
QString defaultName(rules::Seat seat, io::Control control);

/// Never rounds a doubt to 0% or 100%.
QString percent(double chance);

/// Sentences about one game. It refers to its pack and company, so it is made where it is used.
class Wording {
public:
    Wording(const io::CardPack& pack, const io::Company& company)
        : pack_(pack), company_(company) {}

    QString name(rules::Seat seat) const;
    QString name(Subject subject) const { return nameOf(pack_, subject); }
    QString names(rules::SeatSet seats) const;

    /// Such as "3 + 4 + 1 (Cook) = 8". Cancelled bonuses are struck through.
    Line sum(const rules::Sum& sum) const;
    /// The bonuses of a roll still to come, such as "+ 1 (Cook)".
    Line bonuses(const rules::Bonuses& bonuses) const;
    QString winners(const rules::Result& result) const;
    /// Why they won, with any tie-break.
    QString ending(const rules::Table& table) const;

    /// A command in full, as advice: "Attack Bia".
    QString command(const rules::Command& command) const;

    const rules::Pack& rules() const { return *pack_.rules; }

private:
    const io::CardPack& pack_;
    const io::Company& company_;
};

} // namespace nevasca::app
