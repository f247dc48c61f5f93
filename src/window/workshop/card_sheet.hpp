#pragma once

#include "background/job.hpp"
#include "window/workshop/effect_options.hpp"
#include "window/workshop/picture_frame.hpp"
#include "window/workshop/workshop_sheet.hpp"

namespace nevasca::window {

/// One card or weather: its picture, a form, and the card as the table will see it.
class CardSheet : public WorkshopSheet {
public:
    CardSheet(Workshop& workshop, std::size_t entry);

    void takePicture(const OfferedPicture& picture) override;
    QWidget* firstFocus() override;
    void leave() override;
    /// While a picture is being read, it closes only once that is on the card.
    bool escape() override;

protected:
    QString buildForm() override;

private:
    /// A part of the sheet, under which a mistake made there is explained.
    enum class Part : std::uint8_t { Name, Text, Kind, Copies, Effects, Picture };

    const DraftEntry& entry() const { return editor().draft().entries[entry_]; }
    rules::CardId cardId() const { return static_cast<rules::CardId>(entry_); }
    /// Says whether it was allowed. With `inSteps`, a run of such changes is undone as one.
    bool change(Part part, const std::function<void(DraftEntry&)>& edit, bool inSteps = false);
    void explain(Part part, const QString& mistake);
    ui::Label* makeRemarkOn(Part part, const QStringList& places = {});
    /// A number between a minus button and a plus button.
    QWidget* makeStepper(const QString& topic, const std::function<QString()>& shown,
                         const std::function<void(int by)>& step);

    void addPreview(QBoxLayout& column);
    void addFacts(QBoxLayout& column);
    void addEffects(QBoxLayout& column);
    void addEffect(QBoxLayout& column, const EffectOption& option);
    void addPicture(QBoxLayout& column);
    void addVerdict();
    void addFooter();
    void chooseKind(rules::Kind kind);
    void removeEntry();
    void pickPicture();
    bool keepFraming(bool inSteps = true);
    std::optional<QString> refusalWhileReading() const;
    void judge();
    void seekFairCard();

    std::size_t entry_;
    std::pair<Part, QString> mistake_{};
    bool choosesEffect_ = false;
    FramedPhoto framed_;
    bool closesWhenRead_ = false;
    ui::TextField* name_ = nullptr;
    std::vector<DraftEntry::Rules> judged_; // the pack that the next two are about
    std::optional<bots::Balance> balance_;
    std::optional<rules::Card> fairCard_;
    background::Job reading_;
    background::Job judging_;
};

} // namespace nevasca::window
