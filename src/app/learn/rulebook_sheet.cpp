#include "app/learn/rulebook_sheet.hpp"

#include "app/learn/gallery.hpp"
#include "app/learn/rulebook_text.hpp"
#include "app/look/shapes.hpp"
#include "io/tr.hpp"

namespace nevasca::app {
namespace {

constexpr QRectF pageArea{0, 58, 1160, 530};

Panel* makeQuickGuide() {
    auto* page = new Panel;
    int index = 0;
    for (const GuideTile& tile : quickGuide()) {
        const int row = index / 2;
        const QRectF box = column({0, 8 + row * 176.0, pageArea.width(), 160}, index++ % 2, 2, 28);
        page->add<Picture>({box.topLeft(), QSizeF{150, 150}}, tile.picture, 20);
        page->add<Label>(box.adjusted(168 - titleOverhang, 0, 0, 36 - box.height()), tile.title,
                         TextStyle{25, colour::amber, Typeface::Title, toLeft});
        page->add<Label>(box.adjusted(168, 42, 0, 0), tile.text,
                         TextStyle{19, colour::cream, Typeface::Text, toTopLeft});
    }
    return page;
}

} // namespace

RulebookSheet::RulebookSheet(io::SharedPack pack)
    : Sheet(Tr::tr("How to play"), {pageArea.width(), pageArea.bottom()}), pack_(std::move(pack)),
      tabs_(body().add<Choice>({0, 0, pageArea.width(), 44}, [this](int page) { turnTo(page); })) {
    turnTo(0);
}

void RulebookSheet::turnTo(int index) {
    const auto reader = [](void (*author)(Writer&)) {
        return [author]() -> QWidget* { return new Reader{author}; };
    };
    const std::vector<std::pair<QString, std::function<QWidget*()>>> pages{
        {Tr::tr("Quick guide"), makeQuickGuide},
        {Tr::tr("Rules"), reader(writeRules)},
        {Tr::tr("Our rulings"), reader(writeRulings)},
        {Tr::tr("Cards"), [this] { return new Gallery{pack_}; }},
        {Tr::tr("Keyboard"), reader(writeShortcuts)},
        {Tr::tr("About"), reader(writeAbout)}};
    QStringList titles;
    for (const auto& page : pages) {
        titles << page.first;
    }
    tabs_->set(Tr::tr("Page"), titles, index);
    if (page_ != nullptr) {
        retire(page_);
    }
    page_ = pages[index].second();
    page_->setAccessibleName(titles[index]);
    body().adopt(page_, pageArea);
}

} // namespace nevasca::app
