#pragma once

#include "window/workshop/workshop_sheet.hpp"

namespace nevasca::window {

/// Every card of the pack, and what can be done with the whole of it.
class PackSheet : public WorkshopSheet {
public:
    using WorkshopSheet::WorkshopSheet;

    /// It becomes a new card.
    void takePicture(const OfferedPicture& picture) override;
    QWidget* firstFocus() override { return addCard_; }

protected:
    QString buildForm() override;

private:
    void addEntries();

    QWidget* addCard_ = nullptr;
    QString nameMistake_;
};

} // namespace nevasca::window
