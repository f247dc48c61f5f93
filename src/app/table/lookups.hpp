#pragma once

// Sheets that show more of the public table.

#include "app/play/scene.hpp"
#include "app/widgets/sheet.hpp"

namespace nevasca::app {

class LogSheet : public Sheet {
public:
    explicit LogSheet(const Scene& scene);
};

class DiscardsSheet : public Sheet {
public:
    DiscardsSheet(const Scene& scene, rules::Deck deck);
};

} // namespace nevasca::app
