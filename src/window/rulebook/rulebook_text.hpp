#pragma once

#include "ui/text_view.hpp"

namespace nevasca::window {

struct GuideTile {
    QString picture;
    QString title;
    QString text;
};

std::vector<GuideTile> quickGuide();
void writeRules(ui::TextWriter& writer);
void writeRulings(ui::TextWriter& writer);
void writeKeys(ui::TextWriter& writer);
void writeAbout(ui::TextWriter& writer);

} // namespace nevasca::window
