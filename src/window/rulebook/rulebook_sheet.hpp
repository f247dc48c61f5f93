#pragma once

#include "ui/form.hpp"
#include "window/rulebook/rulebook_text.hpp"

#include <nevasca/io/match.hpp>

namespace nevasca::window {

class RulebookSheet : public ui::Sheet {
public:
    RulebookSheet() : Sheet({1220, 1200}) { setObjectName("rules"); }
    /// With that game's cards and house rules.
    explicit RulebookSheet(const io::Match& match);

protected:
    QString build() override;

private:
    void addQuickGuide();
    void addGallery();

    TableRules table_;
    int page_ = 0;
    QString query_;
};

} // namespace nevasca::window
