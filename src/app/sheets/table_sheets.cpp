#include "app/sheets/table_sheets.hpp"

#include "app/look/shapes.hpp"
#include "io/tr.hpp"

namespace nevasca::app {
namespace {

constexpr double menuRowStep = 60;

double menuHeight(std::size_t entries) {
    const std::size_t rows = (entries + 1) / 2;
    return static_cast<double>(rows) * menuRowStep - 8;
}

} // namespace

MenuSheet::MenuSheet(const std::vector<Place>& places, const Navigate& go)
    : Sheet(Tr::tr("Menu"), {560, menuHeight(places.size())}) {
    int index = 0;
    for (const Place place : places) {
        const int row = index / 2;
        addWayTo(place, body(), column({0, row * menuRowStep, 560, 52}, index++ % 2, 2, 8), go);
    }
}

PlayersSheet::PlayersSheet(io::Company company,
                           const std::function<void(const io::Company&)>& changed)
    : Form(nameOf(Place::Players), {740, static_cast<double>(company.players.size()) * 54 + 160}),
      company_(std::move(company)) {
    constexpr double topic = 240;
    double top = 0;
    for (rules::Seat seat = 0; seat < static_cast<int>(company_.players.size()); ++seat) {
        io::Player* player = &company_.players[seat];
        body().add<Seal>({0, top + 2, 38, 38}, seat);
        addQuestion(
            {46, top, 694, 44}, topic - 46,
            [=] { return controlQuestion(shortened(player->name), player->control); },
            [=, this](int control) {
                player->control = static_cast<io::Control>(control);
                changed(company_);
            });
        top += 54;
    }
    addQuestion(
        {0, top + 12, 740, 94}, topic, [this] { return secrecyQuestion(company_.secrecy); },
        [=, this](int secrecy) {
            company_.secrecy = static_cast<io::Secrecy>(secrecy);
            changed(company_);
        });
    addQuestion(
        {0, top + 114, 740, 44}, topic, [this] { return offOrOn(Tr::tr("Hints"), company_.hints); },
        [=, this](int on) {
            company_.hints = on == 1;
            changed(company_);
        });
    Form::reword();
}

} // namespace nevasca::app
