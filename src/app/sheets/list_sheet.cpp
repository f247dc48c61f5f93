#include "app/sheets/list_sheet.hpp"

#include "io/tr.hpp"

namespace nevasca::app {
namespace {

constexpr int entriesPerPage = 6;
constexpr double entryStep = 68;
constexpr double listWidth = 840;

double listHeight(std::size_t entries) {
    return std::min(static_cast<int>(entries), entriesPerPage) * entryStep;
}

} // namespace

ListSheet::ListSheet(const QString& title, std::vector<Entry> entries, const QString& note,
                     std::function<void()> browse)
    : Sheet(title, {listWidth, listHeight(entries.size()) + 116}), entries_(std::move(entries)),
      list_(body().add<Panel>({0, 0, listWidth, listHeight(entries_.size())})),
      more_(addButton({0, list_->room().height() + 66, 260, 50}, "more", {},
                      [this] { turnTo(page_ + 1); })) {
    body().add<Label>({0, list_->room().height(), listWidth, 60}, note,
                      TextStyle{16, colour::shade, Typeface::Text, toLeft, true});
    addButton({listWidth - 300, list_->room().height() + 66, 300, 50}, "browse",
              Tr::tr("Choose a file…"), std::move(browse));
    more_->setRepeatable(true);
    turnTo(0);
}

void ListSheet::turnTo(int page) {
    const int count = static_cast<int>(entries_.size());
    const int pages = std::max(1, (count + entriesPerPage - 1) / entriesPerPage);
    page_ = page % pages;
    more_->setVisible(pages > 1);
    more_->setLabel(Tr::tr("More (page %1 of %2)").arg(page_ + 1).arg(pages));

    list_->keep(rows_, 0);
    for (int row = 0; row < entriesPerPage && page_ * entriesPerPage + row < count; ++row) {
        const Entry& entry = entries_[page_ * entriesPerPage + row];
        const double width = entry.remove ? listWidth - 118 : listWidth;
        Button* button = rows_.emplace_back(list_->add<Button>({0, row * entryStep, width, 62}));
        button->setLabel(entry.label, entry.detail);
        if (entry.current) {
            button->setChosen(true);
        }
        button->onClick(entry.choose);
        if (entry.remove) {
            rows_.push_back(
                list_->add<Button>({width + 8, row * entryStep + 10, 110, 42}, Tr::tr("Delete")));
            rows_.back()->onClick(entry.remove);
        }
    }
}

} // namespace nevasca::app
