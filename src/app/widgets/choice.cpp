#include "app/widgets/choice.hpp"

#include "app/look/shapes.hpp"

namespace nevasca::app {

Choice::Choice(std::function<void(int)> choose) : choose_(std::move(choose)) {}

void Choice::set(const QString& topic, const QStringList& options, int chosen) {
    setAccessibleName(topic);
    keep(options_, static_cast<std::size_t>(options.size()));
    for (int index = 0; index < options.size(); ++index) {
        Button* button = option(index);
        button->setRepeatable(true);
        button->setLabel(options[index]);
        button->setAccessibleName(topic + ": " + options[index]);
        button->setChosen(index == chosen);
        button->onClick([this, index] { choose_(index); });
    }
    arrange();
}

void Choice::arrange() {
    const int count = static_cast<int>(options_.size());
    for (int index = 0; index < count; ++index) {
        place(option(index), column(room(), index, count, 5));
    }
}

} // namespace nevasca::app
