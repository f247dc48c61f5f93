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
    void leave() override { reading_.cancel(); }

protected:
    QString buildForm() override;

private:
    /// A part of the sheet, under which a mistake made there is explained.
    enum class Part : std::uint8_t { Name, Kind, Copies, Effects, Picture };

    const DraftEntry& entry() const { return editor().draft().entries[entry_]; }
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
    void addFooter();
    void chooseKind(rules::Kind kind);
    void removeEntry();
    void pickPicture();
    bool keepFraming(bool inSteps = true);

    std::size_t entry_;
    std::pair<Part, QString> mistake_{};
    bool choosesEffect_ = false;
    Framing framing_;
    ui::TextField* name_ = nullptr;
    background::Job reading_;
};

} // namespace nevasca::window
