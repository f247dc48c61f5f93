#pragma once

#include "words/card_text.hpp"

#include <nevasca/io/match.hpp>

#include <QStringList>

namespace nevasca::words {

QString nameOf(io::PlayerKind kind);
QString nameOf(io::Secrecy secrecy);
QString explanationOf(io::Secrecy secrecy);
/// Who is playing, and how far they are.
QString summaryOf(const io::Match& match);
QString roundOf(const rules::Table& table);
/// Never rounds an uncertain chance to 0% or 100%.
QString percent(double chance);

/// Sentences about one game, in the current language.
class Wording {
public:
    explicit Wording(const io::Match& match);

    QString name(rules::Seat seat) const { return names_[seat]; }
    QString name(Subject subject) const { return nameOf(*pack_, subject); }
    QString story(Subject subject) const { return storyOf(*pack_, subject); }
    /// The name of the bonus's source.
    QString name(const rules::Bonus& bonus) const;
    QString names(rules::SeatSet seats) const;
    const QStringList& names() const { return names_; }

    /// Such as "3 + 4 + 1 (Cook) = 8". A line can break only before a sign.
    QString sum(const rules::Sum& sum) const;
    /// Such as "+ 1 (Cook)", without those that the weather cancels.
    QString bonuses(const rules::Bonuses& bonuses) const;
    /// A sentence that names the cancelled ones, if there are any.
    QString cancelled(const rules::Bonuses& bonuses) const;

    QString winners(const rules::Result& result) const;
    /// Why they won, with any tie-break.
    QString ending(const rules::Table& table) const;
    /// A command in full, as advice: "Raid Bia".
    QString command(const rules::Command& command) const;

    const rules::Pack& rules() const { return *pack_->rules; }
    const rules::HouseRules& house() const { return house_; }

private:
    io::SharedPack pack_;
    rules::HouseRules house_;
    QStringList names_;
};

/// For background work that has thrown an exception.
QString failureOf(const QString& why);

} // namespace nevasca::words
