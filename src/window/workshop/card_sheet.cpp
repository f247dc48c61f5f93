// The form of a CardSheet. Its picture and its verdict have files of their own.

#include "window/workshop/card_sheet.hpp"

#include "art/cards.hpp"
#include "io/pack/picture_reader.hpp"
#include "pictures/encode.hpp"
#include "ui/picture.hpp"
#include "words/contexts.hpp"
#include "words/wording.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

QString noteOn(rules::Kind kind) {
    switch (kind) {
    case rules::Kind::Animal: return WorkshopText::tr("It joins a cabin after a test, and stays.");
    case rules::Kind::Heat:
        return WorkshopText::tr("It joins a cabin after a test, and rolls a failed test again.");
    case rules::Kind::Food: return WorkshopText::tr("A dish: each one in a cabin is a point.");
    case rules::Kind::Ally:
        return WorkshopText::tr("It joins a cabin with no test, one for each Food.");
    case rules::Kind::Special: return WorkshopText::tr("It is played once, and costs no action.");
    }
    Q_UNREACHABLE();
}

/// In words, the effects that `after` has lost.
QStringList effectsLost(const DraftEntry& before, const DraftEntry& after) {
    QStringList lost;
    for (const EffectOption& option : effectOptionsFor(before)) {
        if (const int amount = option.amountIn(before); amount != option.amountIn(after)) {
            lost << option.describe(before, amount);
        }
    }
    return lost;
}

} // namespace

CardSheet::CardSheet(Workshop& workshop, std::size_t entry)
    : WorkshopSheet(workshop), entry_(entry),
      framed_(FramedPhoto::of(this->entry(), workshop.folders())),
      reading_([this](const QString& why) { explain(Part::Picture, words::failureOf(why)); }),
      judging_([this](const QString& why) { explain(Part::Effects, words::failureOf(why)); }) {
    setObjectName("card");
}

void CardSheet::leave() {
    reading_.cancel();
    judging_.cancel();
}

QWidget* CardSheet::firstFocus() {
    name_->selectAll();
    return name_;
}

bool CardSheet::change(Part part, const std::function<void(DraftEntry&)>& edit, bool inSteps) {
    const std::optional<QString> refusal = editor().change(
        entry_, [&](Draft& draft) { edit(draft.entries[entry_]); },
        inSteps ? QString::number(static_cast<int>(part)) : QString{});
    explain(part, refusal.value_or(""));
    return !refusal;
}

void CardSheet::explain(Part part, const QString& mistake) {
    mistake_ = {part, mistake};
    refresh();
}

Label* CardSheet::makeRemarkOn(Part part, const QStringList& places) {
    return makeRemark([=, this] {
        return mistake_.first == part && !mistake_.second.isEmpty() ? mistake_.second
                                                                    : warningsAt(places);
    });
}

QWidget* CardSheet::makeStepper(const QString& topic, const std::function<QString()>& shown,
                                const std::function<void(int)>& step) {
    auto* stepper = new QWidget;
    auto* row = new QHBoxLayout{stepper};
    row->setContentsMargins({});
    row->setSpacing(pixels(2));
    auto* less = put<Button>(*row, QChar{0x2212}, [step] { step(-1); });
    auto* number = put<Label>(*row, style::loud);
    number->setFixedWidth(pixels(56));
    auto* more = put<Button>(*row, "+", [step] { step(1); });
    row->addStretch();
    less->takesBursts = more->takesBursts = true;
    //: For a screen reader. %1 is what the button changes, such as “Copies”
    less->setAccessibleName(WorkshopText::tr("Less: %1").arg(topic));
    //: For a screen reader. %1 is what the button changes, such as “Copies”
    more->setAccessibleName(WorkshopText::tr("More: %1").arg(topic));
    keepUpToDate([=] {
        number->setWords(shown());
        less->setAccessibleDescription(shown());
        more->setAccessibleDescription(shown());
    });
    return stepper;
}

QString CardSheet::buildForm() {
    auto* columns = nest<QHBoxLayout>(body(), 22, isPortrait(this) ? 0 : 1);
    addPicture(*nest<QVBoxLayout>(*columns, 6));
    if (isPortrait(this)) {
        columns->addStretch();
    }
    auto* form =
        nest<QVBoxLayout>(isPortrait(this) ? static_cast<QBoxLayout&>(body()) : *columns, 6, 1);
    addFacts(*form);
    addEffects(*form);
    form->addStretch();
    addPreview(*nest<QVBoxLayout>(*columns));
    addFooter();
    if (entry().card() != nullptr) {
        addVerdict();
    }
    return entry().card() != nullptr ? WorkshopText::tr("Change this card")
                                     : WorkshopText::tr("Change this Blizzard card");
}

void CardSheet::addPreview(QBoxLayout& column) {
    constexpr double zoom = 1.9;
    const words::Subject subject = editor().draft().subjectOf(entry_);
    auto* card = put<Drawing>(
        column,
        [this, subject](QPainter& painter, const QRectF& /*box*/) {
            painter.scale(zoom, zoom);
            art::drawCard(painter, {{}, art::cardSize}, *editor().pack(), subject);
        },
        art::cardSize * zoom);
    card->setObjectName("preview");
    auto* explanation = put<Label>(column, style::note.in(colour::ice).aligned(toTopLeft));
    explanation->setFixedWidth(pixels(art::cardSize.width() * zoom));
    column.addStretch();
    keepUpToDate([=, this] {
        card->refresh();
        const io::CardPack& pack = *editor().pack();
        explanation->setWords(
            (words::explanationOf(*pack.rules, subject) + u'\n' + words::storyOf(pack, subject))
                .trimmed());
    });
}

void CardSheet::addFacts(QBoxLayout& column) {
    QGridLayout& rows = *addRows(column);
    column.setStretchFactor(&rows, 0);
    rows.setVerticalSpacing(pixels(4));
    name_ =
        makeNameField(WorkshopText::tr("Name"), entry().face.names, [this](const io::Names& names) {
            change(Part::Name, [&](DraftEntry& edited) { edited.face.names = names; }, true);
        });
    addRow(rows, {}, name_->accessibleName(), name_);
    rows.addWidget(makeRemarkOn(Part::Name), rows.rowCount(), 2);

    //: A line of the maker's own words on a card, which has no effect
    TextField* text =
        makeNameField(WorkshopText::tr("Story"), entry().face.text, [this](const io::Names& typed) {
            const io::Names line = typed.in({}).trimmed().isEmpty() ? io::Names{} : typed;
            change(Part::Text, [&](DraftEntry& edited) { edited.face.text = line; }, true);
        });
    text->setObjectName("story");
    text->setPlaceholderText(WorkshopText::tr("A line of your own, if you like"));
    addRow(rows, {}, text->accessibleName(), text);
    rows.addWidget(makeRemarkOn(Part::Text), rows.rowCount(), 2);
    if (entry().card() == nullptr) {
        return;
    }
    addQuestion(
        rows, {},
        [this] {
            //: Of a card: Animal, Heat, Food, Ally or Special
            Question question =
                oneOf(WorkshopText::tr("Kind"), rules::allKinds, entry().card()->kind,
                      [](rules::Kind kind) { return words::nameOf(kind); });
            question.note = noteOn(entry().card()->kind);
            return question;
        },
        [this](int index) { chooseKind(rules::allKinds[index]); });
    rows.addWidget(makeRemarkOn(Part::Kind), rows.rowCount(), 2);
    //: How many of this card the pack has
    const QString topic = WorkshopText::tr("Copies");
    addRow(rows, {}, topic,
           makeStepper(
               topic, [this] { return QString::number(entry().card()->copies); },
               [this](int by) {
                   const int copies = std::clamp(entry().card()->copies + by, 0, rules::maxCopies);
                   change(
                       Part::Copies, [&](DraftEntry& edited) { edited.card()->copies = copies; },
                       true);
               }));
    rows.addWidget(makeRemarkOn(Part::Copies, {"cards"}), rows.rowCount(), 2);
}

void CardSheet::chooseKind(rules::Kind kind) {
    // A dish or a Heat is whole with no effect, so it drops the one that a new card starts with.
    DraftEntry before = entry();
    const bool needsNoEffect = kind == rules::Kind::Food || kind == rules::Kind::Heat;
    if (needsNoEffect && before.card()->kind != kind && effectsLost(before, newCard()).empty()) {
        before.card()->defence = 0;
    }
    change(Part::Kind, [&](DraftEntry& edited) {
        edited = before;
        changeKind(edited, kind);
    });
    if (const QStringList lost = effectsLost(before, entry()); !lost.empty()) {
        //: %1 is a list of a card's effects
        explain(
            Part::Kind,
            WorkshopText::tr("Taken off, as this kind cannot have it: %1.").arg(lost.join("; ")));
    }
    rebuild();
}

void CardSheet::addEffects(QBoxLayout& column) {
    put<Label>(column, style::strong.in(colour::ice).aligned(toLeft),
               WorkshopText::tr("What it does"));
    std::vector<EffectOption> unused;
    for (const EffectOption& option : effectOptionsFor(entry())) {
        if (option.amountIn(entry()) != 0) {
            addEffect(column, option);
        } else {
            unused.push_back(option);
        }
    }
    column.addWidget(makeRemarkOn(
        Part::Effects,
        {entry().card() != nullptr ? "cards[" + QString::fromStdString(entry().id()) + "]" : ""}));
    if (unused.size() < effectOptionsFor(entry()).size() && !choosesEffect_ && !unused.empty()) {
        column.addWidget(new Button{WorkshopText::tr("Add an effect…"),
                                    [this] {
                                        choosesEffect_ = true;
                                        rebuild();
                                    }},
                         0, Qt::AlignLeft);
        return;
    }
    if (!unused.empty()) {
        put<Label>(column, style::note.aligned(toLeft),
                   WorkshopText::tr("Choose an effect to add:"));
    }
    auto* grid = nest<QGridLayout>(column, 4);
    for (const EffectOption& option : unused) {
        const auto choose = [this, option] {
            change(Part::Effects, [&](DraftEntry& edited) { option.set(edited, 1); });
            choosesEffect_ = false;
            rebuild();
        };
        auto* button = new Button{option.describe(entry(), 1), choose};
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
}

void CardSheet::addEffect(QBoxLayout& column, const EffectOption& option) {
    const auto amount = [this, option] { return option.amountIn(entry()); };
    const QString topic = option.describe(entry(), amount());
    auto* row = nest<QHBoxLayout>(column);
    auto* sentence = new Label{style::body.aligned(toLeft)};
    row->addWidget(sentence, 1);
    keepUpToDate([=, this] {
        if (amount() != 0) { // or it has just been removed
            sentence->setWords(option.describe(entry(), amount()));
        }
    });
    if (option.amounts.lowest < option.amounts.highest) {
        row->addWidget(makeStepper(
            topic, [=] { return words::signedNumber(amount()); },
            [=, this](int by) {
                const int next = std::clamp(amount() + (amount() + by == 0 ? 2 * by : by),
                                            option.amounts.lowest, option.amounts.highest);
                change(Part::Effects, [&](DraftEntry& edited) { option.set(edited, next); });
            }));
    }
    //: Take an effect off a card
    auto* remove = put<Button>(*row, WorkshopText::tr("Remove"), [this, option] {
        change(Part::Effects, [&](DraftEntry& edited) { option.set(edited, 0); });
        rebuild();
    });
    remove->setAccessibleName(remove->label() + ": " + topic);
}

void CardSheet::removeEntry() {
    const QString name = words::nameOf(*editor().pack(), editor().draft().subjectOf(entry_));
    const auto refusal = editor().change({}, [this](Draft& draft) {
        draft.entries.erase(draft.entries.begin() + static_cast<std::ptrdiff_t>(entry_));
    });
    if (refusal) {
        //: %1 is the reason, in a sentence
        host().notify(WorkshopText::tr("The pack cannot do without it. %1").arg(*refusal));
        return;
    }
    Window& window = host();
    window.closeSheet(this);
    //: %1 is a card or a weather
    window.notify(WorkshopText::tr("Removed: %1. Undo brings it back.").arg(name));
}

void CardSheet::addFooter() {
    addUndoAndRedo();
    footer().addStretch(1);
    auto* makeCopy = put<Button>(footer(), WorkshopText::tr("Make a copy"), [this] {
        DraftEntry copy = entry();
        const words::Subject subject = editor().draft().subjectOf(entry_);
        if (copy.face.picture.isEmpty() &&
            art::hasPicture(*editor().pack(), subject)) { // built-in ones go by id
            const QImage drawn = renderPicture(art::pictureOf(*editor().pack(), subject),
                                               {io::scaledPictureSide, io::scaledPictureSide});
            copy.setPicture(pictures::encode(drawn, editor().draft().roomForPicture(entry_)));
        }
        workshop().add(copy);
    });
    keepUpToDate([=, this] { makeCopy->setRefusal(refusalWhileReading()); });
    put<Button>(footer(), WorkshopText::tr("Remove from the pack"), [this] { removeEntry(); });
    footer().addWidget(new Button{SetupText::tr("Done"), [this] { escape(); }, Button::Primary}, 1);
}

} // namespace nevasca::window
