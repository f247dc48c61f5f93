#pragma once

#include "app/widgets/choice.hpp"
#include "app/widgets/sheet.hpp"

namespace nevasca::app {

/// The quick guide, the rules, the rulings, the pack's cards, the shortcuts and the credits.
class RulebookSheet : public Sheet {
public:
    explicit RulebookSheet(io::SharedPack pack);

private:
    void turnTo(int index);

    io::SharedPack pack_;
    Choice* tabs_;
    QWidget* page_ = nullptr;
};

} // namespace nevasca::app
