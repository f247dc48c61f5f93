#pragma once

#include "app/widgets/button.hpp"
#include "app/widgets/panel.hpp"
#include "app/words/wording.hpp"

namespace nevasca::app {

/// A row of options, of which one is chosen.
class Choice : public Panel {
public:
    explicit Choice(std::function<void(int)> choose);

    /// `topic` names the group for screen readers.
    void set(const QString& topic, const QStringList& options, int chosen);

protected:
    void arrange() override;

private:
    std::function<void(int)> choose_;
    std::vector<Button*> options_;
};

/// The names of `values`, for Choice::set.
template <class Values>
QStringList namesOf(const Values& values) {
    QStringList names;
    for (const auto value : values) {
        names << nameOf(value);
    }
    return names;
}

} // namespace nevasca::app
