#pragma once

#include "app/table/card_piece.hpp"
#include "app/widgets/label.hpp"
#include "app/widgets/panel.hpp"

namespace nevasca::app {

class TextField;

/// Every card of a pack with its count, narrowed down by what is typed.
class Gallery : public Panel {
public:
    explicit Gallery(io::SharedPack pack);

protected:
    void arrange() override;

private:
    void search();

    io::SharedPack pack_;
    TextField* query_;
    Label* count_;
    std::vector<CardPiece*> cards_;
};

} // namespace nevasca::app
