#pragma once

#include "app/play/scene.hpp"
#include "app/widgets/button.hpp"
#include "app/widgets/label.hpp"
#include "app/widgets/panel.hpp"
#include "app/words/advice_text.hpp"

namespace nevasca::app {

/// The space beside the hand: the uses of the picked card, or a hint, or the news.
class Aside : public Panel {
public:
    Aside();

    void display(const Scene& scene, const std::optional<Hint>& hint);
    /// Null unless a card is picked.
    QWidget* firstUse() const { return uses_.empty() ? nullptr : uses_.front(); }

protected:
    void arrange() override;

private:
    Label* heading_;
    Label* text_;
    std::vector<Button*> uses_;
};

} // namespace nevasca::app
