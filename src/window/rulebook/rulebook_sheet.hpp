#pragma once

#include "ui/form.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::window {

class RulebookSheet : public ui::Sheet {
public:
    explicit RulebookSheet(io::SharedPack pack) : Sheet({1220, 1200}), pack_(std::move(pack)) {}

protected:
    QString build() override;

private:
    void addQuickGuide();
    void addGallery();

    io::SharedPack pack_;
    int page_ = 0;
    QString query_;
};

} // namespace nevasca::window
