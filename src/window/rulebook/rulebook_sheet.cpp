#include "window/rulebook/rulebook_sheet.hpp"

#include "art/cards.hpp"
#include "ui/inputs.hpp"
#include "window/cards/item_view.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

/// So that "aguia" finds "Águia".
QString withoutAccents(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return plain.removeIf([](QChar letter) { return letter.isMark(); });
}

std::vector<play::Item> cardsMatching(const io::CardPack& pack, const QString& query) {
    const rules::Pack& rules = *pack.rules;
    std::vector<play::Item> found = itemsOf(rules.box(), rules.cards(), play::Item::Form::Card);
    for (const rules::WeatherId weather : rules.weather()) {
        found.push_back({play::Item::Form::Card, weather});
    }
    std::erase_if(found, [&](const play::Item& item) {
        const QStringList texts{words::nameOf(pack, *item.card), words::sortOf(rules, *item.card),
                                words::gistOf(rules, *item.card),
                                words::explanationOf(rules, *item.card)};
        return !withoutAccents(texts.join(u'\n')).contains(withoutAccents(query.simplified()));
    });
    return found;
}

} // namespace

RulebookSheet::RulebookSheet(const io::Match& match) : RulebookSheet() {
    table_ = {match.pack, match.game.record().setup, words::Wording{match}.names()};
}

QString RulebookSheet::build() {
    using Page = std::pair<QString, std::function<void()>>;
    const auto text = [this](const QString& title, const TextView::Author& author) {
        return Page{title, [=, this] { put<TextView>(body(), title, author, this); }};
    };
    const std::array pages{
        Page{RulebookText::tr("Quick guide"), [this] { addQuickGuide(); }},
        text(RulebookText::tr("Rules"), [this](TextWriter& writer) { writeRules(writer, table_); }),
        text(HouseText::tr("House rules"),
             [this](TextWriter& writer) { writeHouseRules(writer, table_); }),
        text(RulebookText::tr("Our rulings"),
             [this](TextWriter& writer) { writeRulings(writer, table_); }),
        Page{RulebookText::tr("Cards"), [this] { addGallery(); }},
        text(RulebookText::tr("Keyboard"), writeKeys),
        text(RulebookText::tr("About"), writeAbout)};
    Question tabs{RulebookText::tr("Page"), {}, page_};
    for (const Page& page : pages) {
        tabs.options << page.first;
    }
    put<Choice>(top(), [this](int page) {
        page_ = page;
        rebuild();
    })->ask(tabs);
    pages[page_].second();
    return RulebookText::tr("How to play");
}

void RulebookSheet::addQuickGuide() {
    const int across = isPortrait(this) ? 1 : 2;
    auto* grid = nest<QGridLayout>(body(), 18, 1);
    int index = 0;
    for (const GuideTile& tile : quickGuide(table_)) {
        auto* row = new QHBoxLayout;
        grid->addLayout(row, index / across, index % across);
        grid->setColumnStretch(index++ % across, 1);
        put<Drawing>(*row, tile.picture, QSizeF{144, 144}, 20);
        auto* beside = nest<QVBoxLayout>(*row, 2, 1);
        put<Label>(*beside, style::title.in(colour::amber).aligned(toLeft), tile.title);
        put<Label>(*beside, style::body.aligned(toTopLeft), tile.text);
        if (const QString changes = table_.changesBy(tile.changedBy); !changes.isEmpty()) {
            put<Label>(*beside, style::strong.in(colour::lamplight).aligned(toTopLeft), changes);
        }
        beside->addStretch();
    }
}

void RulebookSheet::addGallery() {
    auto* row = nest<QHBoxLayout>(top(), 16);
    auto* query = put<TextField>(*row, RulebookText::tr("Search by name or effect"), this);
    auto* count = put<Label>(*row, style::note.aligned(toLeft).orShortened());
    auto* cards = put<ItemGrid>(body(), QSizeF{143, 198} * textGrowth(), Qt::AlignTop);
    body().addStretch();
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    const auto search = [=, this](const QString& text) {
        query_ = text;
        cards->display(table_.pack, cardsMatching(*table_.pack, text));
        count->setWords(cards->views().empty() ? RulebookText::tr("No card matches.")
                                               : words::nameOf(*table_.pack) + ": " +
                                                     words::sizeOf(*table_.pack->rules));
    };
    query->setPlaceholderText(query->accessibleName());
    query->setText(query_);
    connect(query, &QLineEdit::textChanged, this, search);
    search(query_);
}

} // namespace nevasca::window
