#pragma once

#include "app/widgets/sheet.hpp"

namespace nevasca::app {

/// A list to choose from, a page at a time, with a way to browse for a file that is not in it.
class ListSheet : public Sheet {
public:
    struct Entry {
        QString label;
        QString detail;
        std::function<void()> choose;
        std::function<void()> remove{};
        bool current = false;
    };

    ListSheet(const QString& title, std::vector<Entry> entries, const QString& note,
              std::function<void()> browse);

private:
    void turnTo(int page);

    std::vector<Entry> entries_;
    Panel* list_;
    std::vector<Button*> rows_;
    Button* more_;
    int page_ = 0;
};

} // namespace nevasca::app
