#pragma once

#include "app/sheets/form.hpp"
#include "storage/packs.hpp"
#include "storage/settings.hpp"

namespace nevasca::app {

class TextField;

/// Who plays, and how. It edits `draft` in place, so that leaving the sheet loses nothing.
class SetupSheet : public Form {
    Q_OBJECT

public:
    SetupSheet(storage::LastTable& draft, bool keepsUnfinished);

signals:
    void packsAsked();
    void started(const io::SharedPack& pack);

protected:
    void reword() override;

private:
    struct Plot {
        Picture* home;
        Seal* emblem;
        TextField* name;
        Button* join;
    };

    void addSeat(rules::Seat seat);
    void addOptions();
    Question firstQuestion() const;
    Question modeQuestion() const;
    Question lengthQuestion() const;
    int players() const { return static_cast<int>(draft_.company.players.size()); }
    void setPlayers(int count);

    storage::LastTable& draft_;
    storage::PackFile pack_;
    std::vector<io::Player> standingBy_; // those left out by a lower count, in case it rises again
    std::vector<Plot> plots_;
    Picture* mode_ = nullptr;
    Button* start_ = nullptr;
};

/// The table's options as the rules take them, brought within what the mode allows.
rules::Setup setupOf(const storage::LastTable& table, std::uint64_t seed);

} // namespace nevasca::app
