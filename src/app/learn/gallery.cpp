#include "app/learn/gallery.hpp"

#include "app/look/shapes.hpp"
#include "app/widgets/inputs.hpp"
#include "io/tr.hpp"

namespace nevasca::app {
namespace {

/// So that "aguia" finds "Águia".
QString withoutAccents(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return plain.removeIf([](QChar letter) { return letter.isMark(); });
}

} // namespace

Gallery::Gallery(io::SharedPack pack)
    : pack_(std::move(pack)), query_(add<TextField>({0, 0, 420, 40})),
      count_(add<Label>({436, 0, 720, 40}, Line{},
                        TextStyle{16, colour::shade, Typeface::Text, toLeft, true})) {
    query_->setObjectName("search");
    query_->setPlaceholderText(Tr::tr("Search by name or effect"));
    query_->setAccessibleName(query_->placeholderText());
    connect(query_, &QLineEdit::textChanged, this, &Gallery::search);
    search();
}

void Gallery::search() {
    const rules::Pack& rules = *pack_->rules;
    const QString wanted = withoutAccents(query_->text().simplified());
    std::vector<CardPiece::Look> found;
    int total = 0;
    const auto consider = [&](Subject subject, int copies) {
        const QStringList words{nameOf(*pack_, subject), sortOf(rules, subject),
                                gistOf(rules, subject), explanationOf(rules, subject)};
        if (copies > 0 && withoutAccents(words.join(u'\n')).contains(wanted)) {
            found.push_back({pack_, subject, CardPiece::Form::Card, copies});
            total += copies;
        }
    };
    for (const rules::CardId card : rules.cards()) {
        consider(card, rules[card].copies);
    }
    for (const rules::WeatherId weather : rules.weather()) {
        consider(weather, 1);
    }
    keep(cards_, found.size());
    for (std::size_t index = 0; index < found.size(); ++index) {
        cards_[index]->display(found[index]);
    }
    count_->setLine(total == 0 ? Tr::tr("No card matches.")
                               : nameOf(*pack_) + ": " + Tr::tr("%n card(s)", nullptr, total));
    arrange();
}

void Gallery::arrange() {
    const std::vector<QRectF> cells = packGrid(
        static_cast<int>(cards_.size()), room().adjusted(0, 44, 0, 0), {160, 222}, 0, Qt::AlignTop);
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        place(cards_[index], cells[index]);
    }
}

} // namespace nevasca::app
