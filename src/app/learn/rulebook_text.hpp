#pragma once

#include "app/widgets/reader.hpp"

namespace nevasca::app {

struct GuideTile {
    QString picture;
    QString title;
    QString text;
};

std::vector<GuideTile> quickGuide();

void writeRules(Writer& writer);
void writeRulings(Writer& writer);
void writeShortcuts(Writer& writer);
void writeAbout(Writer& writer);

} // namespace nevasca::app
