#include "app/widgets/choice.hpp"

#include <algorithm>
#include <numeric>

namespace nevasca::app {

Choice::Choice(std::function<void(int)> choose) : choose_(std::move(choose)) {}

void Choice::set(const QString& topic, const QStringList& options, int chosen) {
    setAccessibleName(topic);
    keep(options_, static_cast<std::size_t>(options.size()));
    for (int index = 0; index < options.size(); ++index) {
        Button* button = options_[index];
        button->setRepeatable(true);
        button->setLabel(options[index]);
        button->setAccessibleName(topic + ": " + options[index]);
        button->setChosen(index == chosen);
        button->onClick([this, index] { choose_(index); });
    }
    arrange();
}

void Choice::arrange() {
    constexpr double gap = 5;
    if (options_.empty()) {
        return;
    }
    std::vector<double> widths(options_.size());
    std::ranges::transform(options_, widths.begin(), [&](const Button* option) {
        return std::clamp(option->widthForLabel(room().height()), 50.0, 170.0) + gap;
    });
    // Equal if every label fits so. Otherwise in proportion, which keeps their letters one size.
    const double available = room().width() + gap;
    if (std::ranges::max(widths) * static_cast<double>(widths.size()) <= available) {
        std::ranges::fill(widths, 1);
    }
    const double stretch = available / std::reduce(widths.begin(), widths.end());
    double left = 0;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        place(options_[index], {left, 0, widths[index] * stretch - gap, room().height()});
        left += widths[index] * stretch;
    }
}

} // namespace nevasca::app
