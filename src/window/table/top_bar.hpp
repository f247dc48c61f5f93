#pragma once

#include "ui/label.hpp"
#include "window/cards/item_view.hpp"
#include "window/menu/menu_options.hpp"
#include "window/table/binder.hpp"
#include "window/table/house_sign.hpp"

namespace nevasca::window {

/// The round, the weather and the buttons along the top.
class TopBar : public ui::Panel {
public:
    TopBar(Binder& binder, const std::vector<MenuOption>& options, const RunMenuOption& run);

    void display(const play::Scene& scene);
    /// It has two rows in portrait.
    double thickness() const { return ui::isPortrait(this) ? 100 : 52; }
    QWidget* currentWeather() const { return track_.back(); }

protected:
    void arrange() override;
    void changeEvent(QEvent* event) override;
    void paint(QPainter& painter, const QRectF& box) override;

private:
    Binder& binder_;
    ui::Label* round_;
    ui::Label* weather_;
    ui::Label* effect_;
    ui::Drawing* toCome_;
    HouseSign* sign_ = add<HouseSign>();
    std::vector<ItemView*> track_;
    std::vector<std::pair<MenuOption, ui::Button*>> buttons_;
    int rounds_ = 0;
};

} // namespace nevasca::window
