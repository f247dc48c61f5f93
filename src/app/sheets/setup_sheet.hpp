#pragma once

#include "app/sheets/form.hpp"
#include "home/pack_shelf.hpp"
#include "home/settings.hpp"

namespace nevasca::app {

class TextField;

/// Who plays, and how. It edits `draft` in place, so that leaving the sheet loses nothing.
class SetupSheet : public Form {
    Q_OBJECT

public:
    SetupSheet(home::LastTable& draft, bool keepsUnfinished);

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

    home::LastTable& draft_;
    home::ShelvedPack pack_;
    std::vector<io::Player> standingBy_; // those left out by a lower count, in case it rises again
    std::vector<Plot> plots_;
    Picture* mode_ = nullptr;
    Button* start_ = nullptr;
};

/// The table's options as the rules take them, brought within what the mode allows.
rules::Setup setupOf(const home::LastTable& table, std::uint64_t seed);

} // namespace nevasca::app
