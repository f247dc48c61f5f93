#include "window/files/list_sheet.hpp"

#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;

QString ListSheet::build() {
    const QStringList keys = content_.keys();
    const qsizetype pages = std::max<qsizetype>(1, (keys.size() + pageSize - 1) / pageSize);
    page_ = std::min(page_, pages - 1);
    if (pages > 1) {
        addPageButtons(pages);
    }
    for (const ListEntry& entry : content_.read(keys.mid(page_ * pageSize, pageSize))) {
        addEntry(entry);
    }
    body().addStretch();
    footer().addWidget(new Label{style::note.aligned(toLeft), content_.note}, 1);
    put<Button>(footer(), content_.chooseFile.label, content_.chooseFile.action);
    return content_.title;
}

void ListSheet::addEntry(const ListEntry& entry) {
    auto* row = nest<QHBoxLayout>(body());
    auto* button = new Button{{}, entry.choose};
    row->addWidget(button, 1);
    button->setLabel(entry.label, entry.detail);
    if (entry.current) {
        button->setChosen(true);
    }
    for (const Answer& other : entry.others) {
        put<Button>(*row, other.label, other.action)->setAccessibleDescription(entry.label);
    }
}

void ListSheet::addPageButtons(qsizetype pages) {
    auto* row = nest<QHBoxLayout>(top());
    // The pages go round, so the last is one press from the first.
    const auto addButton = [&](const QString& label, qsizetype step) {
        put<Button>(*row, label, [=, this] {
            page_ = (page_ + step + pages) % pages;
            rebuild();
        })->takesBursts = true;
    };
    addButton(FilesText::tr("Previous page"), -1);
    const QString place = FilesText::tr("Page %1 of %2").arg(page_ + 1).arg(pages);
    row->addWidget(new Label{style::body.in(colour::ice), place}, 1);
    addButton(FilesText::tr("Next page"), 1);
}

} // namespace nevasca::window
